//! Reads the name of a square of a game.

use crate::error::{Expected, NotInGame, ParseError, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Coordinate, Field, Game, Grammar, tri};

impl Game {
    /// The index of the square that the game's players call `text`.
    pub const fn read_square(&'static self, text: &str) -> Result<usize, ParseError> {
        let cursor = Cursor::new(text).within(Field::Square);
        let scanned = if self.uses_usi() {
            self.scan_usi(cursor)
        } else {
            match Coordinate::parse(text) {
                Ok(square) => Ok(Some(square)),
                Err(error) => Err(TextError { field: Field::Square, ..error.detail }),
            }
        };
        if let Ok(Some(square)) = scanned
            && let Some(index) = self.index(square)
        {
            return Ok(index);
        }
        let error = match scanned {
            Ok(_) => cursor.error_at(Reason::NotInGame(self, NotInGame::Square), 0, text.len()),
            Err(error) => error,
        };
        Err(error.under(Grammar::Square(self)))
    }

    /// Reads a square as USI names it, such as `7g`. Returns `None` for a name of the right form
    /// that is off the board.
    const fn scan_usi(&self, mut cursor: Cursor<'_>) -> Result<Option<Coordinate>, TextError> {
        let Some(b'1'..=b'9') = cursor.peek() else {
            return Err(cursor.unexpected(Expected::UsiSquare));
        };
        let file_number = cursor.number();
        let Some(letter @ b'a'..=b'z') = cursor.peek() else {
            return Err(cursor.unexpected(Expected::UsiSquare));
        };
        cursor.at += 1;
        tri!(cursor.end(Expected::EndOfSquare));

        let [ranks, files] = self.size;
        let rank_from_top = (letter - b'a') as u16;
        if file_number > files as u64 || rank_from_top >= ranks {
            return Ok(None);
        }
        // USI counts from the top right, and a `Coordinate` from the bottom left.
        let file = files - file_number as u16;
        let rank = ranks - 1 - rank_from_top;
        Ok(Some(Coordinate::flat(file as u8, rank as u8)))
    }
}
