//! From the part of a position that a check names to its text. This runs only on failure.

use core::ops::Range;

use super::{Cursor, ScannedHand, pieces, ranks};
use crate::error::{Breach, Fault, Mistake, Place};
use crate::value::Field;

/// Where the parts of a position are in its text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spans<'t> {
    /// At the board's start.
    pub(crate) board: Cursor<'t>,
    pub(crate) hands: [ScannedHand; 2],
}

impl<'t> Spans<'t> {
    pub(crate) const fn new(board: Cursor<'t>) -> Self {
        Self { board, hands: [ScannedHand { start: 0, end: 0, pieces: 0 }; 2] }
    }

    #[cold]
    pub(crate) fn locate(&self, Breach { fault, place }: Breach) -> Mistake {
        let Range { mut start, mut end } = self.span(place).unwrap_or(self.board.at..self.board.at);
        let at_fault = match fault {
            Fault::UnknownLetter(part, _)
            | Fault::LetterInHand(part, _)
            | Fault::MarkInHand(part) => {
                self.board.text[start..end].iter().position(|&byte| char::from(byte) == part)
            }
            _ => None,
        };
        if let Some(offset) = at_fault {
            (start, end) = (start + offset, start + offset + 1);
        }
        let in_hand = matches!(place, Place::Hands | Place::Hand(_) | Place::Held(..));
        if in_hand { self.board.within(Field::Hands) } else { self.board }.fault(fault, start, end)
    }

    pub(crate) fn span(&self, place: Place) -> Option<Range<usize>> {
        let Self { board, hands } = *self;
        Some(match place {
            Place::Board => board.at..ranks(board).last()?.1.end,
            Place::Rank(index) => ranks(board).nth(index)?.1,
            Place::Separator(index) => {
                let (rank, Range { end, .. }) = ranks(board).nth(index)?;
                end..end + rank.separator
            }
            Place::Square(index) => pieces(board).find(|found| found.0 == index)?.2,
            Place::Hands => hands[0].start..hands[1].end,
            Place::Hand(side) => hands[side as usize].start..hands[side as usize].end,
            Place::Held(side, piece) => {
                hands[side as usize].items(board).find(|found| found.0 == piece)?.2
            }
        })
    }
}
