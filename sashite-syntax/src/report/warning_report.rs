//! The report of a likely typo: its message, the text with carets, and how to allow it.

use core::fmt::{self, Display, Formatter};

use super::excerpt::Excerpt;
use crate::error::{Typo, Warning};

impl Warning {
    /// The message, then `text` with carets under the likely typo, then how to allow it.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl Display + use<'t> {
        self.report_around(Excerpt { text, span: self.span() })
    }

    /// Like [`report`](Self::report), with an `excerpt` that displays a text and its carets.
    #[doc(hidden)]
    pub fn report_around<E: Display>(&self, excerpt: E) -> impl Display + use<E> {
        WarningReport { warning: *self, excerpt }
    }
}

struct WarningReport<E> {
    warning: Warning,
    /// Displays the text with its carets.
    excerpt: E,
}

impl<E: Display> Display for WarningReport<E> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { warning, excerpt } = self;
        write!(f, "{warning}{excerpt}\nhelp: ")?;
        if warning.typo == Typo::Startpos {
            f.write_str("`fen!` and `sfen!` know \"startpos\"; ")?;
        }
        f.write_str("if this board is meant, the `irregular` option allows it")
    }
}
