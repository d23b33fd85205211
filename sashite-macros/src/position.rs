//! `feen!`, `fen!` and `sfen!`.

use proc_macro2::TokenStream;
use quote::quote;
use sashite_syntax::Source;
use sashite_syntax::engine::fen::Chess;
use sashite_syntax::engine::sfen::Shogi;
use sashite_syntax::feen::Literal;
use syn::Result;
use syn::parse::ParseStream;

use crate::call::Call;
use crate::laid_out::{LaidOut, Scratch};
use crate::text::Role;
use crate::{expand, options};

pub(crate) fn feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Position("Position"))?;
    let checks = options::parse(input)?;
    let (text, mut scratch) = (&call.text.value, Scratch::new());
    let literal = checks.literal(text, &mut scratch.0).map_err(|error| call.error(&error))?;
    let (name, value) = match &literal {
        Literal::Placement(board) => {
            (quote!(Placement), expand::placement(&call, &scratch.board(board)))
        }
        Literal::Position(position) => {
            (quote!(Position), expand::position(&call, LaidOut::new(position, &scratch).view()))
        }
    };
    let warning = checks.warning(literal.board()).map(|warning| warning.report(text).to_string());
    Ok(expand::constant(&call, name, warning.as_slice(), value))
}

pub(crate) fn fen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse_alone(input, Role::Position("Fen"))?;
    let mut chess = Chess::BLANK;
    chess.scan(&call.text.value, Source::Command).map_err(|error| call.error(&error))?;
    Ok(expand::with_extras(&call, quote!(Fen), chess.position(), chess.extras))
}

pub(crate) fn sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse_alone(input, Role::Position("Sfen"))?;
    let mut shogi = Shogi::BLANK;
    shogi.scan(&call.text.value, Source::Command).map_err(|error| call.error(&error))?;
    Ok(expand::with_extras(&call, quote!(Sfen), shogi.position(), shogi.extras))
}
