//! The values of options and keys that are a number or a list of sizes.

use std::fmt::Display;

use proc_macro2::TokenTree;
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, bracketed, token};

const EXPECTED_SIZES: &str = "expected the sizes as integer literals in brackets, such as `[8, 8]`";

/// Reads a whole number, such as the value of `max`.
pub fn count(input: ParseStream<'_>) -> Result<u32> {
    let start = input.fork();
    let count = input.parse::<LitInt>().and_then(|literal| literal.base10_parse());
    count.map_err(|_| {
        error_at_value(&start, format!("expected an integer literal from 0 to {}", u32::MAX))
    })
}

/// Reads a list such as `[8, 8]`.
pub fn sizes(input: ParseStream<'_>) -> Result<Vec<usize>> {
    if !input.peek(token::Bracket) {
        return Err(error_at_value(input, EXPECTED_SIZES));
    }
    let list;
    bracketed!(list in input);
    let mut sizes = Vec::new();
    while !list.is_empty() {
        sizes.push(size(&list)?);
        if !list.is_empty() {
            list.parse::<Token![,]>().map_err(|error| Error::new(error.span(), EXPECTED_SIZES))?;
        }
    }
    Ok(sizes)
}

fn size(input: ParseStream<'_>) -> Result<usize> {
    let start = input.fork();
    match input.parse::<LitInt>() {
        Ok(literal) if !literal.base10_digits().starts_with('-') => {
            // A size too large for `usize` is also past the limit on sizes, so the caller's check
            // of that limit reports it.
            Ok(literal.base10_parse().unwrap_or(usize::MAX))
        }
        _ => Err(error_at_value(&start, EXPECTED_SIZES)),
    }
}

/// An error that points at the next value in `input`, together with its minus sign if it has one.
///
/// `-1` is two tokens, and stable Rust cannot join their spans. An error over a range of tokens
/// keeps the first span and the last, and the compiler underlines from one to the other.
fn error_at_value(input: ParseStream<'_>, message: impl Display) -> Error {
    let start = input.cursor();
    if let Some((sign, after_sign)) = start.punct()
        && sign.as_char() == '-'
        && let Some((operand, end)) = after_sign.token_tree()
        && !matches!(operand, TokenTree::Punct(_))
    {
        return Error::new_range(start..end, message);
    }
    Error::new(input.span(), message)
}
