//! What the readers of `#[game]` and `#[piece]` share.
//!
//! Each key is read on its own. The checks that compare keys come later, and use the spans that are
//! kept here.

use proc_macro2::Span;
use syn::parse::ParseStream;
use syn::{Error, Result, Token};

use crate::arguments::text::{Role, TextArgument};

/// The value of a key, and the span where an error about it points.
#[derive(Clone, Copy)]
pub(super) struct Located<T> {
    pub(super) value: T,
    pub(super) span: Span,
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
