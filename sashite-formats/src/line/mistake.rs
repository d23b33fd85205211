//! What is wrong with a line. Its report is worked out only if it is shown.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::ops::Range;

use sashite_syntax::error::ParseError;
use sashite_syntax::feen::Warning;
use sashite_syntax::game::SmallPositionBuf;
use sashite_syntax::report;
use sashite_syntax::text::{ErrorKind, Excerpt};

/// An error in what stands around a position, such as an open quote after it. An error inside a
/// position is a `ParseError`.
pub(crate) struct Refusal {
    /// What the carets point at.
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
}

/// A mistake in a line. It displays as a whole report, with its carets.
pub struct Mistake<'t>(Box<Details<'t>>);

struct Details<'t> {
    offset: usize,
    /// The text that the span of `finding` is in.
    text: Cow<'t, str>,
    finding: Finding,
    /// Whether to say that the option `lenient` allows it, which the grammar's doubts say themselves.
    is_doubt: bool,
}

enum Finding {
    Text(ParseError),
    Typo(Warning),
    /// A move of chess or shogi, with the position that it was tried from.
    Move(ParseError, Box<SmallPositionBuf>),
    Refused(Refusal),
}

impl<'t> Mistake<'t> {
    fn new(offset: usize, text: impl Into<Cow<'t, str>>, finding: Finding) -> Self {
        Self(Box::new(Details { offset, text: text.into(), finding, is_doubt: false }))
    }

    pub(crate) fn of_error(error: ParseError, text: impl Into<Cow<'t, str>>) -> Self {
        Self::new(error.span().start, text, Finding::Text(error))
    }

    pub(crate) fn of_typo(typo: Warning, text: &'t str) -> Self {
        Self::new(typo.span().start, text, Finding::Typo(typo))
    }

    pub(super) fn of_move(error: ParseError, text: &'t str, before: SmallPositionBuf) -> Self {
        Self::new(error.span().start, text, Finding::Move(error, Box::new(before)))
    }

    pub(crate) fn of_refusal(refusal: Refusal, text: &'t str) -> Self {
        let Refusal { span: Range { start: offset, .. }, is_doubt, .. } = refusal;
        let finding = Finding::Refused(refusal);
        Self(Box::new(Details { offset, text: text.into(), finding, is_doubt }))
    }

    /// Where it is in the text that was checked.
    pub fn offset(&self) -> usize {
        self.0.offset
    }

    /// The same mistake, for a caller in whose text it is at `offset`.
    pub(crate) fn at(mut self, offset: usize) -> Self {
        self.0.offset = offset;
        self
    }

    /// The same mistake, for a caller in whose text the checked one is at `start`.
    pub(crate) fn after(self, start: usize) -> Self {
        let offset = start + self.offset();
        self.at(offset)
    }

    /// The same mistake, as one that the option `lenient` allows.
    pub(super) fn into_doubt(mut self) -> Self {
        self.0.is_doubt = !matches!(self.error(), Some(error) if error.kind() == ErrorKind::Doubt);
        self
    }

    /// The grammar's error, if it is one.
    pub(crate) fn error(&self) -> Option<&ParseError> {
        match &self.0.finding {
            Finding::Text(error) | Finding::Move(error, _) => Some(error),
            Finding::Typo(_) | Finding::Refused(_) => None,
        }
    }
}

impl Display for Mistake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { text, finding, is_doubt, .. } = &*self.0;
        match finding {
            Finding::Text(error) => error.report(text).fmt(f)?,
            Finding::Typo(typo) => typo.report(text).fmt(f)?,
            Finding::Refused(Refusal { span, message, help, .. }) => {
                write!(f, "{message}{}", Excerpt { text, span: span.clone() }.line())?;
                if !help.is_empty() {
                    write!(f, "\nhelp: {help}")?;
                }
            }
            Finding::Move(error, before) => {
                report::of_moves(error, text, &**before).fmt(f)?;
                let word = &text[error.span()];
                let looks_like_name = error.kind() == ErrorKind::InvalidMove
                    && word.bytes().all(|byte| byte.is_ascii_lowercase());
                // A table's cell or a string of moves has neither a board nor a `;`.
                if looks_like_name && text.contains(['/', ';']) {
                    let question = "is a \";\" missing before it?";
                    write!(f, "\nhelp: if \"{word}\" starts the next operation, {question}")?;
                }
            }
        }
        if *is_doubt {
            f.write_str("\nhelp: if this is meant, the option `lenient` allows it")?;
        }
        Ok(())
    }
}
