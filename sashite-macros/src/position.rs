//! `feen!`, `fen!` and `sfen!`.

use proc_macro2::TokenStream;
use quote::quote;
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::layout::Store;
use sashite_syntax::notation::{Reading, feen};
use sashite_syntax::value::{Game, Grammar, Reader, Source};
use syn::Result;
use syn::parse::ParseStream;

use crate::call::Call;
use crate::heap::Heap;
use crate::text::Role;
use crate::{expand, options};

pub(crate) fn feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Position("Position"))?;
    let grammar = feen::grammar_of(&call.text.value, options::parse(input)?);
    let Reading { position, warning, .. } = read(&call, grammar.bare())?;
    let (name, value) = match grammar {
        Grammar::Placement(_) => {
            (quote!(Placement), expand::placement(&call, position.board.bytes()))
        }
        _ => (quote!(Position), expand::position(&call, position.view())),
    };
    let warning = warning.map(|warning| warning.report(&call.text.value).to_string());
    Ok(expand::constant(&call, name, warning.as_slice(), value))
}

pub(crate) fn fen(input: ParseStream<'_>) -> Result<TokenStream> {
    engine(&Call::parse_alone(input, Role::Position("Fen"))?, &CHESS, quote!(Fen))
}

pub(crate) fn sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    engine(&Call::parse_alone(input, Role::Position("Sfen"))?, &SHOGI, quote!(Sfen))
}

fn engine(call: &Call, game: &'static Game, name: TokenStream) -> Result<TokenStream> {
    let reading = read(call, Grammar::Game(game).from(Source::Command))?;
    Ok(expand::with_extras(call, name, reading.position.view(), reading.extras))
}

fn read(call: &Call, reader: Reader) -> Result<Reading<Heap>> {
    reader.read(&call.text.value).map_err(|error| call.error(&error))
}
