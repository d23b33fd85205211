//! The report of a likely typo: its message, the text with carets, and how to allow it.

use core::fmt::{self, Display, Formatter};

use super::excerpt::Excerpt;
use crate::error::{Typo, Warning};

impl Warning {
    /// The message, then `text` with carets under the likely typo, then how to silence it.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl Display + use<'t> {
        WarningReport { warning: *self, text, effect_of_option: "silences this warning" }
    }
}

/// The report of `warning`, worded for a macro that refuses the text instead of warning about it.
#[doc(hidden)]
#[must_use]
pub fn typo_as_error(warning: Warning, text: &str) -> impl Display {
    WarningReport { warning, text, effect_of_option: "allows it" }
}

struct WarningReport<'t> {
    warning: Warning,
    text: &'t str,
    /// The last words of the help, which say what the `irregular` option does.
    effect_of_option: &'static str,
}

impl Display for WarningReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { warning, text, effect_of_option } = self;
        let excerpt = Excerpt { text, span: warning.span() };
        write!(f, "{warning}{excerpt}\nhelp: ")?;
        if warning.typo == Typo::Startpos {
            f.write_str("`fen!` and `sfen!` know \"startpos\"; ")?;
        }
        write!(f, "if this board is meant, the `irregular` option {effect_of_option}")
    }
}
