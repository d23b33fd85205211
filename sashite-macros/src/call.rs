//! The arguments that every macro starts with: the path of `sashite`, and one text.

use proc_macro2::{Span, TokenTree};
use sashite_syntax::error::ParseError;
use syn::parse::ParseStream;
use syn::{Error, Result, Token};

use crate::text::{Role, Text};

pub(crate) struct Call {
    /// The front's `$crate`, which holds under any name and through any other macro.
    pub(crate) sashite: TokenTree,
    pub(crate) text: Text,
}

impl Call {
    /// Reads up to the options.
    pub(crate) fn parse(input: ParseStream<'_>, role: Role) -> Result<Self> {
        Ok(Self { sashite: input.parse()?, text: Text::parse(input, role)? })
    }

    /// Reads the whole input of a macro that has no options.
    pub(crate) fn parse_alone(input: ParseStream<'_>, role: Role) -> Result<Self> {
        let call = Self::parse(input, role)?;
        if !input.is_empty() {
            comma(input)?;
        }
        if !input.is_empty() {
            return Err(
                input.error("expected one argument; only the macros for positions take options")
            );
        }
        Ok(call)
    }

    pub(crate) fn span(&self) -> Span {
        self.text.span
    }

    /// The compile error for a mistake in the text.
    pub(crate) fn error(&self, error: &ParseError) -> Error {
        Error::new(self.span(), error.report(&self.text.value))
    }
}

/// Reads the comma after a text.
pub(crate) fn comma(input: ParseStream<'_>) -> Result<()> {
    let hint =
        "expected `,` or the end of the arguments; `concat!` joins several literals into one";
    input.parse::<Token![,]>().map(drop).map_err(|error| Error::new(error.span(), hint))
}
