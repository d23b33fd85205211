//! [`Checks`], which applies the options of `feen!` to text at run time.

use sashite_syntax::feen::RawFeenOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read::{self, Parsed};
use sashite_syntax::text::TextKind;

use crate::{ParseError, Warning};
#[cfg(feature = "alloc")]
use crate::{Placement, Position};

/// The options of [`feen!`](crate::feen), for text that arrives at run time.
///
/// Checks that are malformed or contradict each other refuse every text, with
/// [`ErrorKind::InvalidChecks`](crate::ErrorKind::InvalidChecks). Setting one again replaces it.
///
/// ```
/// use sashite::{Checks, ErrorKind};
///
/// const CHESS: Checks = Checks::new().shape(&[8, 8]).pieces("KQRBNP").hand("");
///
/// assert_eq!(CHESS.parse("4k3/8/8/8/8/8/8/4K3 / C/c")?.piece_count(), 2);
/// let error = CHESS.parse("4k3/7/8/8/8/8/8/4K3 / C/c").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::WrongShape);
/// assert_eq!(error.span(), 4..5);
/// # Ok::<(), sashite::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks {
    pub(crate) options: RawFeenOptions,
    /// True if the text must be a whole position, so that a placement alone is refused.
    pub(crate) whole: bool,
}

impl Checks {
    /// Checks that demand only valid FEEN. The other methods add to them.
    #[must_use]
    pub const fn new() -> Self {
        Self { options: RawFeenOptions::NONE, whole: false }
    }

    /// Demands a regular board of these sizes, outermost first.
    #[must_use]
    pub const fn shape(self, sizes: &[usize]) -> Self {
        Self { options: self.options.shape(sizes), ..self }
    }

    /// Allows only these letters, in either case, on the board and in hand.
    #[must_use]
    pub const fn pieces(self, letters: &str) -> Self {
        Self { options: self.options.pieces(letters), ..self }
    }

    /// Allows only unmarked pieces with these letters in hand. `""` demands empty hands.
    #[must_use]
    pub const fn hand(self, letters: &str) -> Self {
        Self { options: self.options.hand(letters), ..self }
    }

    /// Demands what FEEN v1.0.0 does: no empty rank, hands already in written form, no more pieces
    /// than squares, and runs of N slashes only between parts that hold a run of N - 1. Unlike the
    /// crate `sashite-feen`, it allows uneven ranks, which [`shape`](Self::shape) refuses.
    #[must_use]
    pub const fn strict(self) -> Self {
        Self { options: self.options.strict(), ..self }
    }

    /// Says that an irregular board is meant, so that [`warning`](Self::warning) gives nothing.
    #[must_use]
    pub const fn irregular(self) -> Self {
        Self { options: self.options.irregular(), ..self }
    }

    /// Demands a whole position, so that [`validate`](Self::validate) refuses a placement alone.
    #[must_use]
    pub const fn whole_position(self) -> Self {
        Self { whole: true, ..self }
    }

    /// Checks a placement or a position, as the macro would. It allocates nothing.
    ///
    /// # Errors
    ///
    /// If `text` is neither, or fails a check.
    pub fn validate(&self, text: &str) -> Result<(), ParseError> {
        self.check(text).map(drop)
    }

    /// The likely typo for which the macro would refuse `text`. Text that these checks refuse has
    /// none.
    #[must_use]
    pub fn warning(&self, text: &str) -> Option<Warning> {
        self.check(text).ok()?.warning()
    }

    /// Reads `text` as a placement or a position, whichever it looks like. Reading into `()` keeps
    /// nothing, so this does not allocate.
    fn check(&self, text: &str) -> Result<Parsed<()>, ParseError> {
        let options = self.options.validate()?;
        match Grammar::of_feen(text, options) {
            Grammar::Placement(_) if !self.whole => read::placement(text, options),
            _ => read::checked_feen(text, TextKind::Bare, options),
        }
    }

    /// Reads a position.
    ///
    /// # Errors
    ///
    /// If `text` is not one, or fails a check.
    #[cfg(feature = "alloc")]
    pub fn parse(&self, text: &str) -> Result<Position, ParseError> {
        let options = self.options.validate()?;
        let parsed = read::checked_feen(text, TextKind::Bare, options)?;
        Ok(Position::from_owned(parsed.position))
    }

    /// Reads a placement.
    ///
    /// # Errors
    ///
    /// If `text` is not one, or fails a check.
    #[cfg(feature = "alloc")]
    pub fn parse_placement(&self, text: &str) -> Result<Placement, ParseError> {
        let options = self.options.validate()?;
        let parsed = read::placement(text, options)?;
        Ok(Placement { __bytes: parsed.position.board })
    }
}

impl Default for Checks {
    fn default() -> Self {
        Self::new()
    }
}
