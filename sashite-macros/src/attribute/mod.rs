//! The attributes `check_fen`, `check_sfen` and `check_feen`.
//!
//! `strings` finds the strings of the item, with `items` to pass over its inner items that have an
//! attribute of their own. `checker` checks those strings that are positions.

mod checker;
mod items;
mod strings;

use proc_macro2::{Span, TokenStream};
use quote::quote;
use sashite_formats::source::FixtureNotation;
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::value::Game;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result};

use self::checker::Checker;
use crate::key_list::KeyForm;
use crate::options::{self, Allowed, OptionKey, Options};

const SKIP: KeyForm<OptionKey> = KeyForm::new(OptionKey::Skip, "skip");
const MOVES: KeyForm<OptionKey> = KeyForm::new(OptionKey::MovesFollow, "moves");

const NO_POSITION: &str = "\
found no position in this item, so the attribute checks nothing
help: a position is a line of a string that starts with a board or with \"startpos\"; \
one in a doc comment, in a macro such as `fen!`, or under an inner attribute does not count";

pub(crate) fn check_fen(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    check_game(&CHESS, options::FEN, options, item)
}

pub(crate) fn check_sfen(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    check_game(&SHOGI, options::SFEN, options, item)
}

pub(crate) fn check_feen(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let options = read_options(options, &[options::FEEN, &[SKIP]].concat())?;
    check_item(FixtureNotation::Feen(options.feen), &options, item)
}

/// `of_macro` is the options of the game's macro, which its attribute takes too.
fn check_game(
    game: &'static Game,
    of_macro: Allowed<'_>,
    options: TokenStream,
    item: TokenStream,
) -> Result<TokenStream> {
    let options = read_options(options, &[of_macro, &[MOVES, SKIP]].concat())?;
    check_item(FixtureNotation::Game(game, options.game), &options, item)
}

fn read_options(options: TokenStream, allowed: Allowed<'_>) -> Result<Options> {
    let parser = |input: ParseStream<'_>| options::parse(input, allowed);
    // In a macro, the options follow a text and its comma.
    parser.parse2(quote!(, #options))
}

/// The compile errors of the item's strings, of which there may be none.
fn check_item(
    notation: FixtureNotation,
    options: &Options,
    item: TokenStream,
) -> Result<TokenStream> {
    if options.skip {
        return Ok(TokenStream::new());
    }
    let checker = Checker { notation, moves_follow: options.moves_follow };
    let errors = checker.check(&strings::of_item(item));
    errors.ok_or_else(|| Error::new(Span::call_site(), NO_POSITION))
}
