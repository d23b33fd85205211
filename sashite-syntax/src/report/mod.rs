//! Draws things for people: an error with carets and help, and a board as a grid.
//!
//! Stable Rust cannot underline part of a literal, so compile errors use this too.

mod corrections;
mod edits;
mod excerpt;
pub mod grid;
mod help;
mod other_notation;

use core::fmt;

pub use self::excerpt::Excerpt;
use self::other_notation::OtherNotation;
use crate::error::{Headline, ParseError, Typo, Warning};
use crate::value::{Field, Grammar};

impl ParseError {
    /// The message, then `text` with carets under the fault, then a correction or a hint.
    ///
    /// `text` is the text that was parsed. Of a long one, only the part around the fault is shown.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl fmt::Display + use<'t> {
        Report(*self, text)
    }
}

impl Warning {
    /// The message, then `text` with carets under the likely typo, then how to silence it.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl fmt::Display + use<'t> {
        Report(*self, text)
    }
}

struct Report<'t, T>(T, &'t str);

impl fmt::Display for Report<'_, ParseError> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(error, text) = self;
        let excerpt = Excerpt { text, span: error.span() };
        // A caller may pass another text than the one that was parsed.
        if error.mistake.field == Field::Checks || text.get(error.span()).is_none() {
            write!(f, "{}", Headline(error))
        } else if let Some(other) = OtherNotation::of(error, text) {
            let part = if let Grammar::Placement(_) = error.grammar { " placement" } else { "" };
            write!(f, "invalid {}{part}: {other}{excerpt}", error.grammar.name())?;
            other.help(f, error, text)
        } else {
            write!(f, "{}{excerpt}", Headline(error))?;
            help::write(f, error, text)
        }
    }
}

impl fmt::Display for Report<'_, Warning> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(warning, text) = self;
        write!(f, "{warning}{}\nhelp: ", Excerpt { text, span: warning.span() })?;
        if warning.typo == Typo::Startpos {
            f.write_str("`fen!` and `sfen!` know \"startpos\"; ")?;
        }
        f.write_str("if this board is meant, the `irregular` option silences this warning")
    }
}
