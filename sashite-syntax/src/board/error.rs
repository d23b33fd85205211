//! The mistakes in a board or a hand, and the part of a position that a check blames.

use thiserror::Error;

use super::shape::Rank;
use crate::text::limits::{DIMENSIONS, HAND_PIECES, RANKS, SQUARES};
use crate::text::{Count, ErrorKind, Field, slashes};
use crate::token::{BadToken, Piece, Side};

/// Why a board or a hand is refused.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadBoard {
    #[error(transparent)]
    Token(#[from] BadToken),
    #[error("found a count with no piece after it, expected the count before its piece")]
    CountWithoutPiece,
    #[error("the board is larger than the limit of {SQUARES} squares")]
    TooManySquares,
    #[error("the board is larger than the limit of {RANKS} ranks")]
    TooManyRanks,
    #[error("this run of slashes takes the board over the limit of {DIMENSIONS} dimensions")]
    TooManyDimensions,
    #[error("the hand is larger than the limit of {HAND_PIECES} pieces")]
    HandTooLarge,
    #[error("{rank} has {}, expected {expected}", Count(*.found as usize, "square"))]
    RankWidth { rank: RankName, found: u32, expected: u32 },
    #[error("the board has {}, expected {expected}", Count(*.found as usize, "rank"))]
    RankCount { found: u32, expected: u32 },
    #[error(
        "found \"{}\" after {rank}, expected \"{}\"",
        slashes(usize::from(*.found)),
        slashes(usize::from(*.expected))
    )]
    Separator { rank: RankName, found: u8, expected: u8 },
}

impl BadBoard {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Token(reason) => reason.kind(),
            Self::CountWithoutPiece => ErrorKind::InvalidCount,
            Self::TooManySquares => ErrorKind::TooManySquares,
            Self::TooManyRanks => ErrorKind::TooManyRanks,
            Self::TooManyDimensions => ErrorKind::TooManyDimensions,
            Self::HandTooLarge => ErrorKind::HandTooLarge,
            Self::RankWidth { .. } | Self::RankCount { .. } | Self::Separator { .. } => {
                ErrorKind::WrongShape
            }
        }
    }
}

/// A rank, numbered as the players of its game would number it.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RankName {
    /// By its place in the text, from 0.
    #[error("rank {}", .0 + 1)]
    Written(u32),
    /// By its number from the bottom.
    #[error("rank {0}")]
    Cell(u16),
    /// By its place in the text, from 0, and its letter.
    #[error("rank {} ({})", .0 + 1, char::from(b'a' + .0))]
    Usi(u8),
}

impl RankName {
    pub(crate) const fn written(index: usize) -> Self {
        Self::Written(index as u32)
    }
}

/// What a check reports. A check sees a position and no text, so it names a part of the position.
#[derive(Clone, Copy)]
pub(crate) struct CheckError<R> {
    pub(crate) reason: R,
    pub(crate) place: Place,
}

impl<R> CheckError<R> {
    /// The same error, as one of a subject that builds on `R`'s.
    pub(crate) fn widen<S: From<R>>(self) -> CheckError<S> {
        CheckError { reason: self.reason.into(), place: self.place }
    }
}

/// A part of a position. Ranks and squares are counted from 0 in the order written.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Board,
    Rank(usize),
    /// The slashes after a rank.
    Separator(usize),
    Square(usize),
    Hands,
    Hand(Side),
    Held(Side, Piece),
    Style(Side),
    /// A field that follows the side to move.
    Field(Field),
    /// Whichever of two letters stands in such a field.
    LetterIn(Field, [u8; 2]),
}

impl Place {
    /// Fails a check at this place.
    pub(crate) const fn refuse<T, R>(self, reason: R) -> Result<T, CheckError<R>> {
        Err(CheckError { reason, place: self })
    }
}

/// Refuses the first rank or separator that is not as `expected`, and then a wrong number of ranks.
///
/// `name_rank` turns the index of a rank into what the message calls it.
pub(crate) fn check_shape(
    found: &mut dyn Iterator<Item = Rank>,
    expected: &mut dyn ExactSizeIterator<Item = Rank>,
    name_rank: &dyn Fn(usize) -> RankName,
) -> Result<(), CheckError<BadBoard>> {
    let expected_count = expected.len();
    let mut found_count = 0;
    // `expected` is zipped first, so that no rank of `found` is lost when `expected` runs out.
    for (expected_rank, Rank { index, width, separator }) in expected.zip(&mut *found) {
        let rank = name_rank(index);
        if width != expected_rank.width {
            let found = width as u32;
            let expected = expected_rank.width as u32;
            return Place::Rank(index).refuse(BadBoard::RankWidth { rank, found, expected });
        }
        // A last rank has no separator. If only one board ends here, the rank count is the error.
        let both_continue = separator > 0 && expected_rank.separator > 0;
        if both_continue && separator != expected_rank.separator {
            let found = separator as u8;
            let expected = expected_rank.separator as u8;
            return Place::Separator(index).refuse(BadBoard::Separator { rank, found, expected });
        }
        found_count += 1;
    }
    found_count += found.count();
    if found_count != expected_count {
        let found = found_count as u32;
        let expected = expected_count as u32;
        return Place::Board.refuse(BadBoard::RankCount { found, expected });
    }
    Ok(())
}
