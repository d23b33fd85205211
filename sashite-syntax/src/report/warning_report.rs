//! The report of a likely typo: its message, the text with carets, and how to allow it.

use core::fmt::{self, Display, Formatter};

use super::excerpt::Excerpt;
use crate::error::{Typo, Warning};

impl Warning {
    /// The message, then `text` with carets under the likely typo, then how to silence it.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl Display + use<'t> {
        let excerpt = Excerpt { text, span: self.span() };
        WarningReport { warning: *self, excerpt, effect: TypoEffect::Warning }
    }
}

/// The report of `warning`, worded for a macro that refuses the text instead of warning about it.
#[doc(hidden)]
#[must_use]
pub fn typo_as_error(warning: Warning, text: &str) -> impl Display {
    let excerpt = Excerpt { text, span: warning.span() };
    WarningReport { warning, excerpt, effect: TypoEffect::Error }
}

/// What a macro makes of a likely typo.
#[derive(Clone, Copy)]
pub enum TypoEffect {
    /// It warns, and gives the value.
    Warning,
    /// It refuses the text.
    Error,
}

pub(super) struct WarningReport<E> {
    pub(super) warning: Warning,
    /// Displays the text with its carets.
    pub(super) excerpt: E,
    pub(super) effect: TypoEffect,
}

impl<E: Display> Display for WarningReport<E> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { warning, excerpt, effect } = self;
        write!(f, "{warning}{excerpt}\nhelp: ")?;
        if warning.typo == Typo::Startpos {
            f.write_str("`fen!` and `sfen!` know \"startpos\"; ")?;
        }
        let effect_of_option = match effect {
            TypoEffect::Warning => "silences this warning",
            TypoEffect::Error => "allows it",
        };
        write!(f, "if this board is meant, the `irregular` option {effect_of_option}")
    }
}
