//! A declared game's `position!`, `position_str!`, `square!`, `piece!`, `mv!` and `moves!`.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use sashite_syntax::declared::DeclaredMove;
use sashite_syntax::read;
use sashite_syntax::text::Store;
use syn::Result;
use syn::parse::ParseStream;

use super::registry::DeclaredGame;
use crate::arguments::call::Call;
use crate::arguments::options;
use crate::arguments::text::Role;
use crate::position::{self, CheckedLiteral};

pub(crate) fn game_position(input: ParseStream<'_>) -> Result<TokenStream> {
    let declared = DeclaredGame::parse(input)?;
    let (call, state) = position::declared_state(input, declared.game)?;
    let empty = declared.empty_position(&call);
    let state = Literal::byte_string(state.bytes());
    Ok(quote!(#empty.__with(#state)))
}

pub(crate) fn game_position_str(input: ParseStream<'_>) -> Result<TokenStream> {
    let declared = DeclaredGame::parse(input)?;
    let allowed = options::of_text_macro(options::GAME);
    Ok(CheckedLiteral::of_game(input, declared.game, "Position", &allowed)?.into_text())
}

pub(crate) fn game_square(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::ConstParse("Square"))?;
    let index = read::square(game, &call.text.value).map_err(|error| call.error(&error))?;
    Ok(constant_path(&call, quote!(SquareOf), &id, index as u64))
}

pub(crate) fn game_piece(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::FromStr("Piece"))?;
    let piece_id = read::piece(game, &call.text.value).map_err(|error| call.error(&error))?;
    Ok(constant_path(&call, quote!(PieceOf), &id, piece_id.0.into()))
}

pub(crate) fn game_move(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::FromStr("Move"))?;
    let found = read::declared_move(game, &call.text.value).map_err(|error| call.error(&error))?;
    Ok(constant_path(&call, quote!(MoveOf), &id, found.code()))
}

pub(crate) fn game_moves(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::FromStr("Move"))?;
    let moves =
        read::declared_moves(game, &call.text.value, 0).map_err(|error| call.error(&error))?;
    let path_of = |found: DeclaredMove| constant_path(&call, quote!(MoveOf), &id, found.code());
    let paths: Vec<TokenStream> = moves.map(path_of).collect();
    if paths.is_empty() {
        // `[]` would leave the type of its items unknown.
        let any_move = path_of(DeclaredMove::Pass);
        return Ok(quote!([#any_move; 0]));
    }
    Ok(quote!([#(#paths),*]))
}

/// The path of a constant, which is both an expression and a pattern. It has the user's span, so
/// that the compiler reports a repeated `match` arm.
fn constant_path(call: &Call, holder: TokenStream, id: &TokenTree, code: u64) -> TokenStream {
    let sashite = &call.sashite;
    let code = Literal::u64_unsuffixed(code);
    quote_spanned!(call.span()=> <#sashite::__private::#holder<#id, #code> as #sashite::__private::Literal<_>>::VALUE)
}

/// Every game has an `include_book!`. Without the `book` feature, it only says what is missing.
#[cfg(not(feature = "book"))]
pub(crate) fn game_book(input: ParseStream<'_>) -> Result<TokenStream> {
    input.parse::<TokenStream>()?;
    Err(syn::Error::new(
        proc_macro2::Span::call_site(),
        "`include_book!` needs the `book` feature of sashite",
    ))
}
