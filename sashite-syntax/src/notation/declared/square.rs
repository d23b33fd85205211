//! Reads the name of a square of a game.

use crate::error::{Expected, NotInGame, ParseError, Reason, TextError};
use crate::layout::BoardView;
use crate::scan::{Cursor, scan_letters};
use crate::value::{Coordinate, Field, Game, Grammar, SquareNaming, tri};

/// On a board of up to this many files, each is named by one letter.
const ONE_LETTER_FILES: u16 = 26;

/// A name that has the right form. It is `None` if no board could have such a square.
type ScannedSquare = Result<Option<Coordinate>, TextError>;

impl Game {
    /// The index of the square that the game's players call `text`.
    pub const fn read_square(&'static self, text: &str) -> Result<usize, ParseError> {
        match self.scan_whole_square(text) {
            Ok(index) => Ok(index),
            Err(error) => {
                Err(TextError { field: Field::Square, ..error }.under(Grammar::Square(self)))
            }
        }
    }

    const fn scan_whole_square(&'static self, text: &str) -> Result<usize, TextError> {
        let mut cursor = Cursor::new(text);
        let square = if let SquareNaming::Cell = self.naming {
            // Any name in CELL is read, so that one with too many parts is off the board.
            match Coordinate::parse(text) {
                Ok(square) => Some(square),
                Err(error) => return Err(error.detail),
            }
        } else {
            let square = tri!(self.scan_name(&mut cursor));
            tri!(cursor.end(Expected::EndOfSquare));
            square
        };
        self.index_or_error(square, cursor.moved_to(text.len()), 0)
    }

    /// Reads the name of a square that more text may follow, and gives its index.
    pub(crate) fn scan_square(&'static self, cursor: &mut Cursor<'_>) -> Result<usize, TextError> {
        let start = cursor.at;
        let square = self.scan_name(cursor)?;
        self.index_or_error(square, *cursor, start)
    }

    /// The index of a square whose name runs from `start` to `end`.
    const fn index_or_error(
        &'static self,
        square: Option<Coordinate>,
        end: Cursor<'_>,
        start: usize,
    ) -> Result<usize, TextError> {
        if let Some(square) = square
            && let Some(index) = self.index(square)
        {
            return Ok(index);
        }
        Err(end.error_since(start, Reason::NotInGame(self, NotInGame::Square)))
    }

    const fn scan_name(&self, cursor: &mut Cursor<'_>) -> ScannedSquare {
        match self.naming {
            SquareNaming::Cell | SquareNaming::Ucci => self.scan_cell_or_ucci(cursor),
            SquareNaming::Usi => self.scan_usi(cursor),
            SquareNaming::Gtp => self.scan_gtp(cursor),
        }
    }

    /// Reads a file, and then as many of a rank and a layer as the board has.
    const fn scan_cell_or_ucci(&self, cursor: &mut Cursor<'_>) -> ScannedSquare {
        let [_, files] = self.size;
        let file = match cursor.peek() {
            Some(letter @ b'a'..=b'z') if matches!(files, 1..=ONE_LETTER_FILES) => {
                cursor.at += 1;
                letter - b'a'
            }
            _ => tri!(scan_letters(cursor, b'a', Expected::File)),
        };
        let dimension = BoardView(self.board).dimension();
        if dimension == 1 {
            return Ok(Coordinate::new(&[file]));
        }
        let Some(rank) = tri!(self.scan_rank_number(cursor, Expected::Rank)) else {
            return Ok(None);
        };
        if dimension == 2 {
            return Ok(Some(Coordinate::flat(file, rank)));
        }
        let layer = tri!(scan_letters(cursor, b'A', Expected::Layer));
        Ok(Coordinate::new(&[file, rank, layer]))
    }

    /// Reads a name such as `Q16` or `q16`.
    const fn scan_gtp(&self, cursor: &mut Cursor<'_>) -> ScannedSquare {
        let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
            return Err(cursor.unexpected(Expected::GtpSquare));
        };
        let file = match letter.to_ascii_uppercase() {
            b'I' => return Err(cursor.error_here(Reason::GtpFileI)),
            before @ ..b'I' => before - b'A',
            after => after - b'A' - 1,
        };
        cursor.at += 1;
        match tri!(self.scan_rank_number(cursor, Expected::GtpSquare)) {
            Some(rank) => Ok(Some(Coordinate::flat(file, rank))),
            None => Ok(None),
        }
    }

    /// Reads the number of a rank, and gives its index from the bottom, if any board has that one.
    const fn scan_rank_number(
        &self,
        cursor: &mut Cursor<'_>,
        expected: Expected,
    ) -> Result<Option<u8>, TextError> {
        let start = cursor.at;
        let number = cursor.number();
        if cursor.at == start {
            return Err(cursor.unexpected(expected));
        }
        if cursor.text[start] == b'0' && cursor.at > start + 1 {
            return Err(cursor.error_since(start, Reason::LeadingZero));
        }
        match number.checked_sub(self.naming.bottom_rank() as u64) {
            Some(rank) if rank <= u8::MAX as u64 => Ok(Some(rank as u8)),
            _ => Ok(None),
        }
    }

    /// Reads a name such as `7g`.
    const fn scan_usi(&self, cursor: &mut Cursor<'_>) -> ScannedSquare {
        let Some(b'1'..=b'9') = cursor.peek() else {
            return Err(cursor.unexpected(Expected::UsiSquare));
        };
        let file_number = cursor.number();
        let Some(letter @ b'a'..=b'z') = cursor.peek() else {
            return Err(cursor.unexpected(Expected::UsiSquare));
        };
        cursor.at += 1;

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
