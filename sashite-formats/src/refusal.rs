//! An error that is not a position's own, and how it is drawn.

use std::fmt::{self, Display};
use std::ops::Range;

use sashite_syntax::text::Excerpt;

/// The last line of a doubt's report.
pub(crate) const LENIENT_HELP: &str = "\nhelp: if this is meant, the option `lenient` allows it";

/// An error in what stands around a position, such as an open quote after it. An error inside a
/// position is a `ParseError`.
pub(crate) struct Refusal {
    /// What the carets point at, in the text that is given to `report`.
    pub(crate) span: Range<usize>,
    message: String,
    /// Empty if there is no advice to give.
    help: String,
    /// Whether the option `lenient` would let the text pass.
    is_doubt: bool,
}

impl Refusal {
    pub(crate) fn new(span: Range<usize>, message: impl Display) -> Self {
        Self { span, message: message.to_string(), help: String::new(), is_doubt: false }
    }

    /// An error about text that can be read, but that is probably not what was meant.
    pub(crate) fn doubt(span: Range<usize>, message: impl Display) -> Self {
        Self { is_doubt: true, ..Self::new(span, format_args!("likely mistake: {message}")) }
    }

    /// Adds advice on how to mend the error.
    pub(crate) fn help(self, help: impl Display) -> Self {
        Self { help: help.to_string(), ..self }
    }

    /// Draws the message, the line of `text` with carets under the span, and the help.
    pub(crate) fn report<'r>(&'r self, text: &'r str) -> impl Display {
        RefusalReport { refusal: self, text }
    }
}

struct RefusalReport<'r> {
    refusal: &'r Refusal,
    text: &'r str,
}

impl Display for RefusalReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Refusal { span, message, help, is_doubt } = self.refusal;
        write!(f, "{message}{}", Excerpt { text: self.text, span: span.clone() }.line())?;
        if !help.is_empty() {
            write!(f, "\nhelp: {help}")?;
        }
        if *is_doubt {
            f.write_str(LENIENT_HELP)?;
        }
        Ok(())
    }
}
