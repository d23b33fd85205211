//! The attributes `check_fen`, `check_sfen` and `check_feen`.
//!
//! `sashite_formats::source` finds and checks the positions. This module reads the options, and
//! turns the mistakes into compile errors.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use sashite_formats::arguments::options::{self, Allowed, MOVES_FOLLOW, Options, SKIP};
use sashite_formats::rust::Applied;
use sashite_formats::source::{BadString, FoundStrings, check_item};
use sashite_syntax::game::Game;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use syn::{Error, Result};

const NO_POSITION: &str = "\
found no position in this item, so the attribute checks nothing
help: a position is a board with its fields, or a line that starts with a board or with \"startpos\"; \
one in a doc comment, in a macro such as `fen!`, or under an inner attribute does not count";

pub(crate) fn check_fen(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    check_game(&CHESS, options::FEN, options, item)
}

pub(crate) fn check_sfen(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    check_game(&SHOGI, options::SFEN, options, item)
}

pub(crate) fn check_feen(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let options = options::parse_list(options, &[options::FEEN, &[SKIP]].concat())?;
    errors_of(Grammar::Feen(options.feen), &options, item)
}

/// `of_macro` is the options of the game's macro, which its attribute takes too.
fn check_game(
    game: &'static Game,
    of_macro: Allowed<'_>,
    options: TokenStream,
    item: TokenStream,
) -> Result<TokenStream> {
    let options = options::parse_list(options, &[of_macro, &[MOVES_FOLLOW, SKIP]].concat())?;
    errors_of(Grammar::Game(game, options.game), &options, item)
}

/// The compile errors of the item's strings, of which there may be none.
fn errors_of(grammar: Grammar, options: &Options, item: TokenStream) -> Result<TokenStream> {
    if options.checks.skip {
        return Ok(TokenStream::new());
    }
    let found = FoundStrings::of_item(item);
    let checked = check_item(&found, grammar, options.checks.moves_follow);
    if checked.position_count == 0 {
        return Err(Error::new(Span::call_site(), NO_POSITION));
    }
    Ok(checked.bad_strings.iter().map(compile_error).collect())
}

/// A compile error that points at a string.
///
/// A macro cannot tell whether an inner `cfg_attr` applies, so the compiler is left to decide.
fn compile_error(BadString { string, message }: &BadString<'_>) -> TokenStream {
    let error = Error::new(string.span, message).into_compile_error();
    let applies = |Applied { conditions, .. }: &Applied| quote!(all(#(#conditions),*));
    let cases: Vec<TokenStream> = string.inner_checks.iter().map(applies).collect();
    if cases.is_empty() { error } else { quote!(#[cfg(not(any(#(#cases),*)))] #error) }
}
