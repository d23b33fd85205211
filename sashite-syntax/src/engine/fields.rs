//! What FEN and SFEN share outside the board: blanks, command words, the turn and counters.

use crate::cursor::Cursor;
use crate::error::{Expected, Fault};
use crate::notation::{Field, Notation, Source};
use crate::{ParseError, Side};

/// What the words before the board turned out to be.
pub(super) enum Opening {
    Board,
    Startpos,
}

impl Cursor<'_> {
    #[inline(always)]
    fn eat_word(&mut self, word: &[u8]) -> bool {
        let found =
            self.rest().starts_with(word) && self.moved_to(self.at + word.len()).at_field_end();
        if found {
            self.at += word.len();
            self.skip_blanks();
        }
        found
    }

    /// Reads blanks and, except in bare text, `position`, `keyword` and `startpos`.
    #[inline(always)]
    pub(super) fn opening(&mut self, keyword: &[u8]) -> Result<Opening, ParseError> {
        self.skip_blanks();
        if !matches!(self.source, Source::Bare) {
            self.eat_word(b"position");
            self.eat_word(keyword);
            if self.eat_word(b"startpos") {
                return Ok(Opening::Startpos);
            }
        }
        if self.at_field_end() {
            Err(self.unexpected(Expected::Position))
        } else {
            Ok(Opening::Board)
        }
    }

    /// Moves to `field`, if the text has another one.
    #[inline(always)]
    pub(super) fn enter(&mut self, field: Field) -> bool {
        self.skip_blanks();
        self.field = field;
        match self.peek() {
            Some(b'm') => self.word() != b"moves",
            _ => !self.at_field_end(),
        }
    }

    /// Checks that the field just read ends here.
    #[inline(always)]
    pub(super) fn leave(&self, expected: Expected) -> Result<(), ParseError> {
        if self.at_field_end() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Reads a field that is `-` alone.
    #[inline(always)]
    pub(super) fn eat_dash(&mut self, expected: Expected) -> Result<bool, ParseError> {
        let found = self.eat(b'-');
        if found {
            self.leave(expected)?;
        }
        Ok(found)
    }

    /// Reads the side to move. `letters` are the first player's, then the second's.
    #[inline(always)]
    pub(super) fn turn(&mut self, letters: [u8; 2]) -> Result<Side, ParseError> {
        let board_end = self.at;
        if !self.enter(Field::Turn) {
            self.field = Field::Whole;
            let fault = Fault::MissingField("side to move is", r#""w" or "b" after the board"#);
            return Err(self.fault(fault, board_end, board_end));
        }
        let second = self.eat(letters[1]);
        if !second && !self.eat(letters[0]) {
            return Err(self.unexpected(Expected::Turn));
        }
        self.leave(Expected::Blank)?;
        Ok(if second { Side::Second } else { Side::First })
    }

    /// Reads a counter, if one follows. In a file, an operation may follow instead.
    #[inline(always)]
    pub(super) fn optional_counter(&mut self, field: Field) -> Result<Option<u32>, ParseError> {
        let present = self.enter(field)
            && !(matches!(self.source, Source::Line) && self.text[self.at].is_ascii_alphabetic());
        if present { self.counter().map(Some) } else { Ok(None) }
    }

    #[inline(always)]
    pub(crate) fn counter(&mut self) -> Result<u32, ParseError> {
        let start = self.at;
        let value = self.number();
        if self.at == start || !self.at_field_end() {
            let word = self.moved_to(start);
            return Err(word.check_counts().unwrap_or_else(|| self.unexpected(Expected::Digit)));
        }
        u32::try_from(value).map_err(|_| self.fault_since(start, Fault::CounterTooLarge))
    }

    /// The error for `3+3` or `+0+0`, which three-check chess adds to FEN.
    #[cold]
    fn check_counts(self) -> Option<ParseError> {
        let found = matches!(self.word(), [b'0'..=b'9', b'+', b'0'..=b'9'] | [b'+', _, b'+', _]);
        let cursor = Self { field: Field::Whole, ..self };
        (found && self.notation == Notation::Fen)
            .then(|| cursor.fault_at_word(Fault::Variant("the check counts of three-check chess")))
    }

    /// Reads what may follow the last field, and returns where a line's operations start.
    #[inline(always)]
    pub(super) fn closing(&mut self) -> Result<usize, ParseError> {
        self.skip_blanks();
        if self.at < self.text.len() {
            self.at = self.trailing_words()?;
        }
        Ok(self.at)
    }

    /// Like [`closing`](Self::closing), but operations need their `;`. Without it, a move or a side
    /// to move would pass for the name of one.
    pub(super) fn closing_startpos(mut self) -> Result<usize, ParseError> {
        if self.enter(Field::Whole) {
            return Err(self.fault(Fault::AfterStartpos, self.at, self.text.len()));
        }
        self.closing()
    }

    fn trailing_words(mut self) -> Result<usize, ParseError> {
        self.field = Field::Whole;
        if self.word() == b"moves" {
            if self.source == Source::Bare {
                return Err(self.fault_at_word(Fault::CommandWord));
            }
            self.eat_word(b"moves");
            if !self.at_field_end() {
                return Err(self.fault(Fault::Moves, self.at, self.text.len()));
            }
        } else if let Some(error) = self.check_counts() {
            return Err(error);
        } else if self.source != Source::Line {
            return Err(self.fault(Fault::ExtraField, self.at, self.text.len()));
        }
        Ok(self.at)
    }
}
