//! Draws an error for people: the message, the text with carets, and help.
//!
//! Stable Rust cannot underline part of a literal, so compile errors use this too.

mod excerpt;
mod help;
mod repair;

use core::fmt;

pub(crate) use self::excerpt::Excerpt;
use crate::ParseError;
use crate::notation::Field;

pub(crate) struct Report<'t> {
    pub(crate) error: ParseError,
    pub(crate) text: &'t str,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { error, text } = self;
        write!(f, "invalid {}{}: {}", error.notation, error.field.suffix(), error.fault)?;
        // A caller may pass another text than the one that was parsed.
        if error.field == Field::Checks || text.get(error.span()).is_none() {
            return Ok(());
        }
        write!(f, "{}", Excerpt { text, span: error.span() })?;
        help::write(f, error, text)
    }
}
