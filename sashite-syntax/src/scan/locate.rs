//! Finds the text of the part of a position that a check names.
//!
//! This runs only for an error or a warning, so a scanner need not record a span for every part.

use core::ops::Range;

use super::{Cursor, ScannedHand, characters, pieces, ranks};
use crate::error::{CheckError, Place, Reason, TextError};
use crate::value::{Dialect, Field, Game, Rank, Side, Wing};

/// Where the parts of a position are in its text.
#[derive(Clone, Copy)]
pub(crate) struct Spans<'t> {
    /// A cursor at the start of the board.
    pub(crate) board: Cursor<'t>,
    pub(crate) hands: [ScannedHand; 2],
    /// The offset at which FEEN's styles start, and the side whose style is written first.
    pub(crate) styles: Option<(usize, Side)>,
    /// A cursor at the start of FEN's castling field.
    pub(crate) castling: Cursor<'t>,
    /// A cursor at the start of FEN's en passant field.
    pub(crate) en_passant: Cursor<'t>,
    /// The game, if its text has characters of its own.
    pub(crate) with_characters: Option<&'static Game>,
}

impl<'t> Spans<'t> {
    /// The spans of a text that has only a board. The other parts are placeholders.
    pub(crate) const fn new(board: Cursor<'t>) -> Self {
        let hands = [ScannedHand { start: 0, end: 0, pieces: 0 }; 2];
        Self {
            board,
            hands,
            styles: None,
            castling: board,
            en_passant: board,
            with_characters: None,
        }
    }

    /// The same spans, in a text that `game` has written.
    pub(crate) fn in_text_of(self, game: &'static Game) -> Self {
        Self { with_characters: game.has_characters().then_some(game), ..self }
    }

    /// Each rank of the board, with the span of its text.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = (Rank, Range<usize>)> + use<'t> {
        // Exactly one of these is there. Chaining them gives the two iterators a single type.
        let of_game = self.with_characters.map(|game| characters::ranks(game, self.board));
        let usual = self.with_characters.is_none().then(|| ranks(self.board));
        of_game.into_iter().flatten().chain(usual.into_iter().flatten())
    }

    /// Finds the parts of valid FEN or SFEN, whose board starts at `board`.
    #[cold]
    pub(crate) fn of_fields(board: Cursor<'t>, dialect: &Dialect) -> Self {
        let mut spans = Self::new(board.within(Field::Board));
        // These notations write both hands in one run of text, so both get the same span.
        let both_hands = |start, end| [ScannedHand { start, end, pieces: 0 }; 2];
        // Pockets follow the last rank, either in brackets or after one more slash.
        let board_text = board.word();
        if let Some(offset) = board_text.iter().rposition(|byte| b"/[".contains(byte)) {
            spans.hands = both_hands(board.at + offset + 1, board.at + board_text.len());
        }
        let mut cursor = board;
        for &field in [Field::Turn].iter().chain(dialect.fields) {
            cursor.at += cursor.word().len();
            cursor.field = field;
            cursor.skip_blanks();
            match field {
                Field::Hands => {
                    spans.hands = both_hands(cursor.at, cursor.at + cursor.word().len())
                }
                Field::Castling => spans.castling = cursor,
                Field::EnPassant => spans.en_passant = cursor,
                _ => {}
            }
        }
        spans
    }

    /// Turns the error of a check, which names a place, into an error that points at the text.
    #[cold]
    pub(crate) fn locate(&self, CheckError { reason, place }: CheckError) -> TextError {
        let whole_place = self.span(place).unwrap_or(self.board.at..self.board.at);
        let span = self.narrow_to_character(whole_place, reason);
        let field = self.field_of(place, reason);
        self.board.within(field).error_at(reason, span.start, span.end)
    }

    /// Narrows `span` to the letter or mark that `reason` blames, if there is one in it.
    fn narrow_to_character(&self, span: Range<usize>, reason: Reason) -> Range<usize> {
        let blamed = match reason {
            Reason::UnknownLetter(blamed, _)
            | Reason::LetterInHand(blamed, _)
            | Reason::MarkInHand(blamed) => blamed,
            _ => return span,
        };
        let text = &self.board.text[span.clone()];
        match text.iter().position(|&byte| char::from(byte) == blamed) {
            Some(offset) => one_byte_at(span.start + offset),
            None => span,
        }
    }

    /// The field that the error's message names.
    fn field_of(&self, place: Place, reason: Reason) -> Field {
        if matches!(place, Place::Style(_)) {
            Field::Styles
        } else if matches!(reason, Reason::Limit(..) | Reason::Rule(_) | Reason::NotInGame(..)) {
            Field::Position
        } else if matches!(place, Place::Hands | Place::Hand(_) | Place::Held(..)) {
            Field::Hands
        } else {
            self.board.field
        }
    }

    /// The span of `place` in the text, if it is written there.
    pub(crate) fn span(&self, place: Place) -> Option<Range<usize>> {
        let Self { board, hands, en_passant, .. } = *self;
        match place {
            Place::Board => {
                let (_, last_span) = self.ranks().last()?;
                Some(board.at..last_span.end)
            }
            Place::Rank(index) => {
                let (_, span) = self.ranks().nth(index)?;
                Some(span)
            }
            Place::Separator(index) => {
                let (rank, span) = self.ranks().nth(index)?;
                Some(span.end..span.end + rank.separator)
            }
            Place::Square(index) => {
                if let Some(game) = self.with_characters {
                    return characters::square_span(game, board, index);
                }
                let (_, _, span) = pieces(board).find(|(square, _, _)| *square == index)?;
                Some(span)
            }
            Place::Hands => Some(hands[0].start..hands[1].end),
            Place::Hand(side) => Some(hands[side as usize].start..hands[side as usize].end),
            Place::Held(side, _) if self.with_characters.is_some() => self.span(Place::Hand(side)),
            Place::Held(side, piece) => {
                match hands[side as usize].items(board).find(|(held, _, _)| *held == piece) {
                    Some((_, _, span)) => Some(span),
                    // The piece was written under an alias, so the whole hand stands for it.
                    None => self.span(Place::Hand(side)),
                }
            }
            Place::Style(side) => self.style_span(side),
            Place::Right(side, wing, rook_file) => self.castling_span(side, wing, rook_file),
            Place::EnPassant => Some(en_passant.at..en_passant.at + en_passant.word().len()),
        }
    }

    /// The span of a side's letter in FEEN's styles, which are written as in `C/c`.
    fn style_span(&self, side: Side) -> Option<Range<usize>> {
        let (start, first_side) = self.styles?;
        let at = if side == first_side { start } else { start + "C/".len() };
        Some(one_byte_at(at))
    }

    /// The span of a castling right, which is written as its wing's letter or as its rook's file.
    fn castling_span(&self, side: Side, wing: Wing, rook_file: u8) -> Option<Range<usize>> {
        let wing_letter = side.case(if wing == Wing::King { b'k' } else { b'q' });
        let file_letter = side.case(b'a' + rook_file);
        let letters = self.castling.word();
        let offset =
            letters.iter().position(|&letter| letter == wing_letter || letter == file_letter)?;
        Some(one_byte_at(self.castling.at + offset))
    }
}

const fn one_byte_at(at: usize) -> Range<usize> {
    at..at + 1
}
