use sashite_syntax::feen;

use crate::{ParseError, Warning};
#[cfg(feature = "alloc")]
use crate::{Placement, Position, placement::SCRATCH};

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
/// assert_eq!((error.kind(), error.span()), (ErrorKind::WrongShape, 4..5));
/// # Ok::<(), sashite::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks(feen::Checks);

impl Checks {
    /// Only the grammar.
    #[must_use]
    pub const fn new() -> Self {
        Self(feen::Checks::NONE)
    }

    /// Demands a regular board of these sizes, outermost first.
    #[must_use]
    pub const fn shape(self, sizes: &[usize]) -> Self {
        Self(self.0.shape(sizes))
    }

    /// Allows only these letters, in either case, on the board and in hand.
    #[must_use]
    pub const fn pieces(self, letters: &str) -> Self {
        Self(self.0.pieces(letters))
    }

    /// Allows only unmarked pieces with these letters in hand. `""` demands empty hands.
    #[must_use]
    pub const fn hand(self, letters: &str) -> Self {
        Self(self.0.hand(letters))
    }

    /// Demands today's published FEEN: no empty rank, hands already in written form, no more
    /// pieces than squares, and runs of N slashes only between parts that hold a run of N - 1.
    #[must_use]
    pub const fn strict(self) -> Self {
        Self(self.0.strict())
    }

    /// Says that an irregular board is meant, so that [`warning`](Self::warning) gives nothing.
    #[must_use]
    pub const fn irregular(self) -> Self {
        Self(self.0.irregular())
    }

    /// Checks a placement or a position, as the macro would. It allocates nothing.
    ///
    /// # Errors
    ///
    /// If `text` is neither, or fails a check.
    pub fn validate(&self, text: &str) -> Result<(), ParseError> {
        self.0.literal(text, &mut []).map(drop)
    }

    /// The likely typo that the macro would warn about. Text that is refused has none.
    #[must_use]
    pub fn warning(&self, text: &str) -> Option<Warning> {
        self.0.warning(self.0.literal(text, &mut []).ok()?.board())
    }

    /// Reads a position.
    ///
    /// # Errors
    ///
    /// If `text` is not one, or fails a check.
    #[cfg(feature = "alloc")]
    pub fn parse(&self, text: &str) -> Result<Position, ParseError> {
        let mut scratch = SCRATCH;
        Ok(Position::from_scan(
            &self.0.position(text, sashite_syntax::Source::Bare, &mut scratch)?,
            &scratch,
        ))
    }

    /// Reads a placement.
    ///
    /// # Errors
    ///
    /// If `text` is not one, or fails a check.
    #[cfg(feature = "alloc")]
    pub fn parse_placement(&self, text: &str) -> Result<Placement, ParseError> {
        let mut scratch = SCRATCH;
        Ok(Placement::from_scan(&self.0.placement(text, &mut scratch)?, &scratch))
    }
}

impl Default for Checks {
    fn default() -> Self {
        Self::new()
    }
}
