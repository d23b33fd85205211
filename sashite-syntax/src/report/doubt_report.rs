//! The report of a doubt: its message, its line with carets, and the board.

use core::fmt::{self, Display, Formatter};

use super::diagram::LabelledBoard;
use super::excerpt::Excerpt;
use super::subject::Subject;
use crate::error::Doubt;
use crate::layout::PositionBuf;
use crate::value::Strictness;

/// The report of a doubt in `text`, which arose at `position` if a game was being played. It has
/// no help, since that depends on who shows it: see [`Strictness::help`].
pub fn of_doubt<'a>(
    doubt: &'a Doubt,
    text: &'a str,
    position: Option<&'a PositionBuf>,
) -> impl Display {
    DoubtReport { doubt, text, position }
}

impl Strictness {
    /// The line that ends the report of a doubt, and says how to allow it.
    pub const fn help(self) -> &'static str {
        match self {
            Self::Strict => {
                "help: if this is meant, give the option `lenient` in place of `strict`"
            }
            Self::Usual | Self::Lenient => {
                "help: if this is meant, the `lenient` option silences this warning"
            }
        }
    }
}

struct DoubtReport<'a> {
    doubt: &'a Doubt,
    text: &'a str,
    position: Option<&'a PositionBuf>,
}

impl Display for DoubtReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { doubt, text, position } = *self;
        let excerpt = Excerpt { text, span: doubt.span.clone() }.line();
        write!(f, "likely mistake: {doubt}{excerpt}")?;
        let Some(position) = position else { return Ok(()) };
        let subject = Subject::Game(position.view());
        write!(f, "\n{}", LabelledBoard { subject, marked: doubt.square(), indent: "  " })
    }
}
