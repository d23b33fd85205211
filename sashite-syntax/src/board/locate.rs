//! Finds the text of the part of a position that a check names.
//!
//! This runs only for an error, so a scanner need not record a span for every part.

use core::ops::Range;

use super::error::{CheckError, Place};
use super::hand::ScannedHand;
use super::rank::{rescan_pieces, rescan_ranks};
use super::shape::Rank;
use crate::text::{Cursor, Field, TextError};

/// Where the board and the hands of a position are in its text.
#[derive(Clone, Copy)]
pub(crate) struct Spans<'t> {
    /// A cursor at the start of the board.
    pub(crate) board: Cursor<'t>,
    pub(crate) hands: [ScannedHand; 2],
}

impl<'t> Spans<'t> {
    /// The spans of a text that has only a board.
    pub(crate) const fn new(board: Cursor<'t>) -> Self {
        Self { board, hands: [ScannedHand { start: 0, end: 0, pieces: 0 }; 2] }
    }

    /// The span of `place`, if it is a part of the board or of the hands.
    pub(crate) fn span(&self, place: Place) -> Option<Range<usize>> {
        let Self { board, hands } = *self;
        match place {
            Place::Square(index) => {
                let (_, _, span) = rescan_pieces(board).find(|(square, _, _)| *square == index)?;
                Some(span)
            }
            Place::Hands => Some(hands[0].start..hands[1].end),
            Place::Hand(side) => Some(hands[side as usize].start..hands[side as usize].end),
            Place::Held(side, piece) => {
                match hands[side as usize].items(board).find(|(held, _, _)| *held == piece) {
                    Some((_, _, span)) => Some(span),
                    // The piece was written under an alias, so the whole hand stands for it.
                    None => self.span(Place::Hand(side)),
                }
            }
            _ => self.span_among(&mut rescan_ranks(board), place),
        }
    }

    /// The span of `place`, if it is the board or one of its `ranks` or separators.
    pub(crate) fn span_among(
        &self,
        ranks: &mut dyn Iterator<Item = (Rank, Range<usize>)>,
        place: Place,
    ) -> Option<Range<usize>> {
        match place {
            Place::Board => ranks.last().map(|(_, last)| self.board.at..last.end),
            Place::Rank(index) => ranks.nth(index).map(|(_, span)| span),
            Place::Separator(index) => {
                ranks.nth(index).map(|(rank, span)| span.end..span.end + rank.separator)
            }
            _ => None,
        }
    }

    /// The error of a check, pointing at the `span` of its place, or else at the start of the board.
    #[cold]
    pub(crate) fn error_at<R: Copy>(
        &self,
        error: CheckError<R>,
        span: Option<Range<usize>>,
    ) -> TextError<R> {
        let span = span.unwrap_or(self.board.at..self.board.at);
        let field = match error.place {
            Place::Style(_) => Field::Styles,
            Place::Hands | Place::Hand(_) | Place::Held(..) => Field::Hands,
            _ => self.board.field,
        };
        self.board.within(field).error_at(error.reason, span.start, span.end)
    }
}
