//! What the readers of `#[game]` and `#[piece]` share.
//!
//! Each key is read on its own. The checks that compare keys come later, and use the spans that are
//! kept here.

use proc_macro2::{Ident, Span};
use sashite_formats::arguments::text::{Role, TextArgument};
use sashite_syntax::game::WrittenPiece;
use sashite_syntax::token::Letters;
use syn::parse::ParseStream;
use syn::{Error, MetaList, Result, Token};

/// The value of a key, and the span where an error about it points.
#[derive(Clone, Copy)]
pub(super) struct Located<T> {
    pub(super) value: T,
    pub(super) span: Span,
}

/// The span of the parentheses of a `#[game(...)]` or a `#[piece(...)]`.
pub(super) fn parentheses(list: &MetaList) -> Span {
    list.delimiter.span().join()
}

/// Reads the comma after an entry of a list, which the last entry need not have.
pub(super) fn end_entry(input: ParseStream<'_>) -> Result<()> {
    if input.is_empty() {
        return Ok(());
    }
    let comma = input.parse::<Token![,]>();
    comma.map(drop).map_err(|error| Error::new(error.span(), "expected `,` before the next key"))
}

pub(super) fn text(input: ParseStream<'_>) -> Result<TextArgument> {
    TextArgument::parse(input, Role::Value)
}

/// Reads the character of a piece or of a wall.
pub(super) fn occupant_character(text: &TextArgument) -> Result<Located<u8>> {
    if text.value == "." {
        return Err(unusable(text, "a diagram uses it for an empty square"));
    }
    empty_character(text)
}

/// Reads the character of an empty square.
pub(super) fn empty_character(text: &TextArgument) -> Result<Located<u8>> {
    let [character @ b'!'..=b'~'] = *text.value.as_bytes() else {
        return Err(Error::new(text.span, "expected one visible ASCII character"));
    };
    let other_meaning = match character {
        b'0'..=b'9' => "a digit counts empty squares",
        b'/' => "it stands between ranks",
        b'[' | b']' => "brackets hold the pockets",
        b'~' => "it marks a promoted piece",
        b';' | b',' | b'|' | b'"' => "it ends a position in a file",
        WrittenPiece::MISSING => "it is written for a piece that its player does not have",
        _ => return Ok(Located { value: character, span: text.span }),
    };
    Err(unusable(text, other_meaning))
}

fn unusable(text: &TextArgument, other_meaning: &str) -> Error {
    Error::new(text.span, format!("{:?} cannot be declared: {other_meaning}", text.value))
}

/// Reads one or more letters in upper case.
pub(super) fn style_letters(text: &TextArgument) -> Result<Letters> {
    let is_upper_case = text.value.bytes().all(|byte| byte.is_ascii_uppercase());
    match Letters::new(&text.value) {
        Some(letters) if is_upper_case && !text.value.is_empty() => Ok(letters),
        _ => {
            let message = "expected style letters in upper case, such as \"C\" or \"WJ\"";
            Err(Error::new(text.span, message))
        }
    }
}

/// Reads one of `words`, which has no quotes, and gives what it stands for. Anything else gets
/// the message `expected`.
pub(super) fn one_of<T: Copy>(
    input: ParseStream<'_>,
    words: &[(&str, T)],
    expected: &str,
) -> Result<T> {
    let span = input.span();
    let given = input.parse::<Ident>();
    let found = words.iter().find(|(word, _)| given.as_ref().is_ok_and(|given| given == word));
    found.map(|&(_, meaning)| meaning).ok_or_else(|| Error::new(span, expected))
}
