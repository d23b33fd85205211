//! `game!`, and the macros of the games that it declares.
//!
//! A declaration is parsed (`declaration`), validated into a table (`table`), and expanded
//! (`items`, or after a mistake `stand_in`). Each literal carries the declaration's text, which is
//! compiled once a build.

mod board;
mod declaration;
mod items;
mod keys;
mod stand_in;
mod table;
mod zone;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use sashite_syntax::layout::Store;
use sashite_syntax::notation::declared;
use sashite_syntax::value::Game;
use syn::parse::{ParseStream, Parser};
use syn::{LitStr, Result};

use self::declaration::Declaration;
use crate::call::Call;
use crate::heap::Heap;
use crate::options;
use crate::position::Checked;
use crate::text::Role;

/// The tables that this build has compiled, by their games' numbers. They are leaked, since an
/// error refers to its game as to a static.
static GAMES: Mutex<Vec<(u64, &'static Game)>> = Mutex::new(Vec::new());

pub(crate) fn game(input: ParseStream<'_>) -> Result<TokenStream> {
    let (sashite, tokens): (TokenTree, TokenStream) = (input.parse()?, input.parse()?);
    Ok(declare(&sashite, tokens.clone())
        .unwrap_or_else(|error| stand_in::expand(&sashite, tokens, error)))
}

fn declare(sashite: &TokenTree, tokens: TokenStream) -> Result<TokenStream> {
    let declaration = Declaration::parse.parse2(tokens)?;
    let (game, text) = (table::compile(&declaration)?, declaration.essence().to_string());

    // The number tells this game from every other in a program, even from one declared alike.
    let (mut hasher, place) = (DefaultHasher::new(), declaration.module.name.span().unwrap());
    let package = ["CARGO_CRATE_NAME", "CARGO_PKG_VERSION"].map(|name| std::env::var(name).ok());
    (&text, package, place.file(), place.line()).hash(&mut hasher);
    let (mut games, mut id) =
        (GAMES.lock().unwrap_or_else(PoisonError::into_inner), hasher.finish());
    while games.iter().any(|&(taken, _)| taken == id) {
        id = id.wrapping_add(1);
    }
    games.push((id, game));
    Ok(items::expand(sashite, &declaration, game, id, &text))
}

/// The game of a literal, which precedes its other arguments.
pub(crate) struct Declared {
    pub(crate) game: &'static Game,
    id: TokenTree,
}

impl Declared {
    pub(crate) fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (id, text): (TokenTree, TokenTree) = (input.parse()?, input.parse()?);
        let number = id.to_string().parse().map_err(|error| input.error(error))?;
        let mut games = GAMES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, game)) = games.iter().find(|&&(known, _)| known == number) {
            return Ok(Self { game, id });
        }
        let text = syn::parse2::<LitStr>(text.into())?.value();
        let game = table::compile(&Declaration::parse.parse_str(&text)?)?;
        games.push((number, game));
        Ok(Self { game, id })
    }

    /// The game's empty position, which is how an expansion gets at its type.
    pub(crate) fn empty_position(&self, Call { sashite, .. }: &Call) -> TokenStream {
        let id = &self.id;
        quote!(<#sashite::__private::PositionOf<#id> as #sashite::__private::Literal<_>>::VALUE)
    }
}

pub(crate) fn game_position(input: ParseStream<'_>) -> Result<TokenStream> {
    let declared = Declared::parse(input)?;
    let call = Call::parse(input, Role::Position("Position"))?;
    let options = options::parse(input, options::GAME)?;
    let state: Heap = declared::read_literal(declared.game, &call.text.value, options.game)
        .map_err(|error| call.error(&error))?;
    let empty = declared.empty_position(&call);
    let state = Literal::byte_string(state.bytes());
    Ok(quote!(#empty.__with(#state)))
}

pub(crate) fn game_position_str(input: ParseStream<'_>) -> Result<TokenStream> {
    Checked::of_game(input, Declared::parse(input)?.game, "Position", options::GAME)?.into_text()
}

pub(crate) fn game_square(input: ParseStream<'_>) -> Result<TokenStream> {
    let (Declared { game, id }, call) =
        (Declared::parse(input)?, Call::parse_alone(input, Role::Token("Square"))?);
    let index = game.read_square(&call.text.value).map_err(|error| call.error(&error))?;
    Ok(pattern(&call, quote!(SquareOf), &id, index))
}

pub(crate) fn game_piece(input: ParseStream<'_>) -> Result<TokenStream> {
    let (Declared { game, id }, call) =
        (Declared::parse(input)?, Call::parse_alone(input, Role::Position("Piece"))?);
    let cell = game.read_piece(&call.text.value).map_err(|error| call.error(&error))?;
    Ok(pattern(&call, quote!(PieceOf), &id, cell.0.into()))
}

/// The path of a constant, with the user's span so that a repeated `match` arm is reported.
fn pattern(call: &Call, holder: TokenStream, id: &TokenTree, code: usize) -> TokenStream {
    let (sashite, code) = (&call.sashite, Literal::usize_unsuffixed(code));
    quote_spanned!(call.span()=> <#sashite::__private::#holder<#id, #code> as #sashite::__private::Literal<_>>::VALUE)
}

#[cfg(not(feature = "book"))]
pub(crate) fn game_book(input: ParseStream<'_>) -> Result<TokenStream> {
    input.parse::<TokenStream>()?;
    Err(syn::Error::new(
        proc_macro2::Span::call_site(),
        "`include_book!` needs the `book` feature of sashite",
    ))
}
