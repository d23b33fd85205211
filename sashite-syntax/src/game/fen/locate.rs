//! Finds the text of the part of a position that a check names, in any relative of FEN.
//!
//! FEEN's scanner finds the ranks and squares of most boards. It would take the `-` of a wall for a
//! mark, and would stop at the `.` of an empty square, so a board with a game's own characters is
//! walked here.

use core::iter;
use core::ops::Range;

use crate::board::{CheckError, Place, Rank, ScannedHand, Spans, measure_ranks, rescan_width};
use crate::game::table::Game;
use crate::text::{Cursor, Field, TextError, limits};

/// A position's text, in which parts can be found.
#[derive(Clone, Copy)]
pub(crate) struct FenSpans<'t> {
    pub(crate) game: &'static Game,
    /// A cursor at the start of the board.
    pub(crate) board: Cursor<'t>,
}

impl<'t> FenSpans<'t> {
    /// Turns the error of a check, which names a place, into an error that points at the text.
    #[cold]
    pub(crate) fn locate<R: Copy>(&self, error: CheckError<R>) -> TextError<R> {
        self.spans().error_at(error, self.span(error.place))
    }

    /// Each rank of the board, with the span of its text.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = (Rank, Range<usize>)> + use<'t> {
        let game = self.game;
        measure_ranks(self.board.within(Field::Board), move |cursor| {
            if !game.has_characters() {
                return rescan_width(cursor);
            }
            let items = iter::from_fn(|| next_item(game, cursor));
            Some(items.fold(0, |width, squares| (width + squares).min(limits::SQUARES)))
        })
    }

    /// A cursor at the start of `wanted`, which must be one of the notation's fields.
    pub(crate) fn field(&self, wanted: Field) -> Cursor<'t> {
        let mut cursor = self.board.within(Field::Board);
        for &field in [Field::Turn].iter().chain(self.game.notation.fields()) {
            cursor.at += cursor.word().len();
            cursor.field = field;
            cursor.skip_blanks();
            if field == wanted {
                break;
            }
        }
        cursor
    }

    /// These notations write both hands in one run of text, so both get the same span.
    fn spans(&self) -> Spans<'t> {
        let board = self.board.within(Field::Board);
        let hands = if self.game.notation.is_sfen() {
            word_span(self.field(Field::Hands))
        } else {
            // Pockets follow the last rank, either in brackets or after one more slash.
            let last_sign = board.word().iter().rposition(|byte| b"/[".contains(byte));
            last_sign.map_or(0..0, |offset| board.at + offset + 1..word_span(board).end)
        };
        Spans { board, hands: [ScannedHand { start: hands.start, end: hands.end, pieces: 0 }; 2] }
    }

    fn span(&self, place: Place) -> Option<Range<usize>> {
        let spans = self.spans();
        let has_characters = self.game.has_characters();
        match place {
            Place::Board | Place::Rank(_) | Place::Separator(_) => {
                spans.span_among(&mut self.ranks(), place)
            }
            Place::Square(index) if has_characters => square_span(self.game, spans.board, index),
            Place::Held(side, _) if has_characters => spans.span(Place::Hand(side)),
            Place::Field(field) => Some(word_span(self.field(field))),
            Place::LetterIn(field, letters) => {
                let field = self.field(field);
                let offset = field.word().iter().position(|letter| letters.contains(letter))?;
                Some(field.at + offset..field.at + offset + 1)
            }
            _ => spans.span(place),
        }
    }
}

fn word_span(cursor: Cursor<'_>) -> Range<usize> {
    cursor.at..cursor.at + cursor.word().len()
}

/// Reads a count of empty squares, or one square with any marks, and gives the number of squares.
/// A character that the game lacks is taken for one, so that the ranks after it can still be counted.
fn next_item(game: &Game, cursor: &mut Cursor<'_>) -> Option<usize> {
    if cursor.at_field_end() || matches!(cursor.peek(), Some(b'/' | b'[')) {
        return None;
    }
    if cursor.peek()?.is_ascii_digit() {
        return Some(cursor.number().min(limits::SQUARES as u64) as usize);
    }
    let letter_is_second = cursor.peek_second().is_some_and(|byte| byte.is_ascii_alphabetic());
    if letter_is_second && !game.writes_square_as(b'+') {
        cursor.eat(b'+');
    }
    cursor.at += cursor.found().0?.len_utf8();
    cursor.eat(b'~');
    Some(1)
}

/// The span of what stands on the square at `index`, on a board that has the game's shape.
fn square_span(game: &Game, mut cursor: Cursor<'_>, index: usize) -> Option<Range<usize>> {
    let mut squares_read = 0;
    loop {
        cursor.eat(b'/');
        let start = cursor.at;
        squares_read += next_item(game, &mut cursor)?;
        if squares_read > index {
            return Some(start..cursor.at);
        }
    }
}
