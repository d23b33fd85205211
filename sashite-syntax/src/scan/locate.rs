//! From the part of a position that a check names to its text. This runs only on failure.

use core::ops::Range;

use super::{Cursor, ScannedHand, pieces, ranks};
use crate::error::{CheckError, Place, Reason, TextError};
use crate::value::{Dialect, Field, Side, Wing};

/// Where the parts of a position are in its text.
#[derive(Clone, Copy)]
pub(crate) struct Spans<'t> {
    /// At the board's start.
    pub(crate) board: Cursor<'t>,
    pub(crate) hands: [ScannedHand; 2],
    /// Where FEEN's styles start, and whose is first.
    pub(crate) styles: Option<(usize, Side)>,
    pub(crate) castling: Cursor<'t>,
    pub(crate) en_passant: Cursor<'t>,
}

impl<'t> Spans<'t> {
    pub(crate) const fn new(board: Cursor<'t>) -> Self {
        let hands = [ScannedHand { start: 0, end: 0, pieces: 0 }; 2];
        Self { board, hands, styles: None, castling: board, en_passant: board }
    }

    /// The parts of valid FEN or SFEN, whose board starts at `board`.
    #[cold]
    pub(crate) fn of_fields(board: Cursor<'t>, dialect: &Dialect) -> Self {
        let (mut cursor, mut spans) = (board, Self::new(board.within(Field::Board)));
        let hands = |start, end| [ScannedHand { start, end, pieces: 0 }; 2];
        // Pockets follow the last rank, in brackets or as one more.
        if let Some(offset) = board.word().iter().rposition(|byte| b"/[".contains(byte)) {
            spans.hands = hands(board.at + offset + 1, board.at + board.word().len());
        }
        for &field in [Field::Turn].iter().chain(dialect.fields) {
            cursor.at += cursor.word().len();
            cursor.field = field;
            cursor.skip_blanks();
            match field {
                Field::Hands => spans.hands = hands(cursor.at, cursor.at + cursor.word().len()),
                Field::Castling => spans.castling = cursor,
                Field::EnPassant => spans.en_passant = cursor,
                _ => {}
            }
        }
        spans
    }

    #[cold]
    pub(crate) fn locate(&self, CheckError { reason, place }: CheckError) -> TextError {
        let Range { mut start, mut end } = self.span(place).unwrap_or(self.board.at..self.board.at);
        let at_fault = match reason {
            Reason::UnknownLetter(part, _)
            | Reason::LetterInHand(part, _)
            | Reason::MarkInHand(part) => {
                self.board.text[start..end].iter().position(|&byte| char::from(byte) == part)
            }
            _ => None,
        };
        if let Some(offset) = at_fault {
            (start, end) = (start + offset, start + offset + 1);
        }
        let field = match (place, reason) {
            (Place::Style(_), _) => Field::Styles,
            (_, Reason::Limit(..) | Reason::Rule(_) | Reason::NotInGame(..)) => Field::Position,
            (Place::Hands | Place::Hand(_) | Place::Held(..), _) => Field::Hands,
            _ => self.board.field,
        };
        self.board.within(field).error_at(reason, start, end)
    }

    pub(crate) fn span(&self, place: Place) -> Option<Range<usize>> {
        let Self { board, hands, styles, castling, en_passant } = *self;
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
            // A piece that is written by an alias is not found by its spelling.
            Place::Held(side, piece) => {
                match hands[side as usize].items(board).find(|found| found.0 == piece) {
                    Some((.., span)) => span,
                    None => self.span(Place::Hand(side))?,
                }
            }
            Place::Style(side) => {
                let (start, first) = styles?;
                let at = if side == first { start } else { start + 2 };
                at..at + 1
            }
            Place::Right(side, wing, file) => {
                let letters = [if wing == Wing::King { b'k' } else { b'q' }, b'a' + file]
                    .map(|letter| side.case(letter));
                let at = castling.at
                    + castling.word().iter().position(|letter| letters.contains(letter))?;
                at..at + 1
            }
            Place::EnPassant => en_passant.at..en_passant.at + en_passant.word().len(),
        })
    }
}
