//! The arguments that every macro starts with, which are the path of `sashite` and one text, and the
//! errors and constants that are made from them.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use sashite_formats::arguments::options::comma;
use sashite_formats::arguments::text::{Role, TextArgument};
use sashite_formats::picture::{self, Picture};
use sashite_syntax::error::ParseError;
use sashite_syntax::grammar::Grammar;
use syn::parse::ParseStream;
use syn::{Error, Result};

/// The leading arguments of one macro call.
pub(crate) struct Call {
    /// The `$crate` that the front passed. It names `sashite` even if the user has renamed the
    /// dependency, or calls it through another macro.
    pub(crate) sashite: TokenTree,
    pub(crate) text: TextArgument,
}

impl Call {
    /// Reads the path and the text, and leaves any options in `input`.
    pub(crate) fn parse(input: ParseStream<'_>, role: Role) -> Result<Self> {
        let sashite = input.parse()?;
        let text = TextArgument::parse(input, role)?;
        Ok(Self { sashite, text })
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

    /// The span of the text, where errors point.
    pub(crate) fn span(&self) -> Span {
        self.text.span
    }

    /// A constant of the type `sashite::#name`.
    ///
    /// It is a `const` item because a table of inline `const` blocks takes quadratic time in an
    /// incremental build: the compiler hashes the whole table's types once for each block.
    pub(crate) fn constant(&self, name: TokenStream, value: TokenStream) -> TokenStream {
        let sashite = &self.sashite;
        quote!({
            const LITERAL: #sashite::#name = #value;
            LITERAL
        })
    }

    /// Turns an error in the text into a compile error.
    pub(crate) fn error(&self, error: &ParseError) -> Error {
        Error::new(self.span(), error.report(&self.text.value))
    }

    /// Like [`error`](Self::error), for a macro that has the option `diagram` and was not given it.
    pub(crate) fn position_error(&self, error: &ParseError, grammar: Grammar) -> Error {
        match picture::report_missing_option(&self.text.value, grammar) {
            Some(report) => Error::new(self.span(), report),
            None => self.error(error),
        }
    }

    /// Translates the text, which is a picture.
    pub(crate) fn picture(&self, grammar: Grammar) -> Result<Picture<'_>> {
        Picture::translate(&self.text.value, grammar)
            .map_err(|error| Error::new(self.span(), error))
    }

    /// Gives `read` the usual text of `picture`, and shows any error in the picture.
    pub(crate) fn read_picture<T>(
        &self,
        picture: &Picture<'_>,
        read: impl FnOnce(&str) -> std::result::Result<T, ParseError>,
    ) -> Result<T> {
        read(picture.usual_text()).map_err(|error| Error::new(self.span(), picture.locate(&error)))
    }
}
