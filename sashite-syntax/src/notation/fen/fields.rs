//! What FEN and SFEN share outside the board: blanks, command words, the turn and counters.

use crate::error::{Expected, Fault, Missing, Mistake};
use crate::scan::Cursor;
use crate::value::{Dialect, Field, Pockets, Side, Source};

impl Cursor<'_> {
    #[inline]
    fn eat_word(&mut self, word: &[u8]) -> bool {
        let found =
            self.rest().starts_with(word) && self.moved_to(self.at + word.len()).at_field_end();
        if found {
            self.at += word.len();
            self.skip_blanks();
        }
        found
    }

    /// Reads blanks and, except in bare text, `position`, the keyword and `startpos`. Returns
    /// whether it found the last.
    #[inline]
    pub(super) fn opening(&mut self, dialect: &Dialect) -> Result<bool, Mistake> {
        self.skip_blanks();
        if !matches!(self.source, Source::Bare) {
            self.eat_word(b"position");
            self.eat_word(dialect.keyword);
            if self.eat_word(b"startpos") {
                return Ok(true);
            }
        }
        if self.at_field_end() { Err(self.unexpected(Expected::Position)) } else { Ok(false) }
    }

    /// Moves to `field`, if the text has another one.
    #[inline]
    pub(super) fn enter(&mut self, field: Field) -> bool {
        self.skip_blanks();
        self.field = field;
        match self.peek() {
            Some(b'm') => self.word() != b"moves",
            _ => !self.at_field_end(),
        }
    }

    /// Checks that the field just read ends here.
    #[inline]
    pub(super) fn leave(&self, expected: Expected) -> Result<(), Mistake> {
        if self.at_field_end() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Reads a field that is `-` alone.
    #[inline]
    pub(super) fn eat_dash(&mut self, expected: Expected) -> Result<bool, Mistake> {
        let found = self.eat(b'-');
        if found {
            self.leave(expected)?;
        }
        Ok(found)
    }

    /// Reads the side to move.
    #[inline]
    pub(super) fn turn(&mut self, dialect: &Dialect) -> Result<Side, Mistake> {
        let board_end = self.within(Field::Whole);
        if !self.enter(Field::Turn) {
            return Err(board_end.fault_since(board_end.at, Fault::MissingField(Missing::Turn)));
        }
        let (start, letter) = (*self, self.text[self.at]);
        self.at += 1;
        let [first, second] = dialect.turns;
        match (letter == second[0], letter == first[0] || letter == first[first.len() - 1]) {
            (true, _) if self.at_field_end() => Ok(Side::Second),
            (_, true) if self.at_field_end() => Ok(Side::First),
            (second, first) => Err(start.wrong_turn(first || second)),
        }
    }

    #[cold]
    fn wrong_turn(self, starts_right: bool) -> Mistake {
        if [b"white", b"black"].iter().any(|word| self.word().eq_ignore_ascii_case(*word)) {
            self.fault_at_word(Fault::TurnAsWord)
        } else if starts_right {
            self.moved_to(self.at + 1).unexpected(Expected::Blank)
        } else {
            self.unexpected(Expected::Turn)
        }
    }

    /// Reads a counter, if one follows. In a file, an operation may follow instead.
    #[inline]
    pub(super) fn counter(
        &mut self,
        field: Field,
        dialect: &Dialect,
    ) -> Result<Option<u32>, Mistake> {
        if !self.enter(field)
            || matches!(self.source, Source::Line) && self.text[self.at].is_ascii_alphabetic()
        {
            return Ok(None);
        }
        let start = *self;
        let value = self.number();
        if self.at == start.at || !self.at_field_end() {
            return Err(start
                .check_counts(dialect)
                .unwrap_or_else(|| self.unexpected(Expected::Digit)));
        }
        u32::try_from(value)
            .map(Some)
            .map_err(|_| self.fault_since(start.at, Fault::CounterTooLarge))
    }

    /// The error for `3+3` or `+0+0`, which three-check chess adds to FEN.
    #[cold]
    fn check_counts(self, dialect: &Dialect) -> Option<Mistake> {
        let found = matches!(self.word(), [b'0'..=b'9', b'+', b'0'..=b'9'] | [b'+', _, b'+', _]);
        let fault = Fault::Variant("the check counts of three-check chess");
        (found && dialect.pockets == Pockets::OfVariants)
            .then(|| self.within(Field::Whole).fault_at_word(fault))
    }

    /// Reads what may follow the last field, and returns where the rest of a line starts.
    #[inline]
    pub(super) fn closing(&mut self, dialect: &Dialect) -> Result<usize, Mistake> {
        self.skip_blanks();
        if self.at < self.text.len() { self.trailing_words(dialect) } else { Ok(self.at) }
    }

    /// Like [`closing`](Self::closing), but operations need their `;`. Without it, a move or a side
    /// to move would pass for the name of one.
    pub(super) fn closing_startpos(mut self, dialect: &Dialect) -> Result<usize, Mistake> {
        if self.enter(Field::Whole) {
            return Err(self.fault(Fault::AfterStartpos, self.at, self.text.len()));
        }
        self.closing(dialect)
    }

    fn trailing_words(mut self, dialect: &Dialect) -> Result<usize, Mistake> {
        self.field = Field::Whole;
        if self.word() == b"moves" {
            if self.source == Source::Bare {
                return Err(self.fault_at_word(Fault::CommandWord));
            }
            self.eat_word(b"moves");
            if !self.at_field_end() {
                return Err(self.fault(Fault::Moves, self.at, self.text.len()));
            }
        } else if let Some(error) = self.check_counts(dialect) {
            return Err(error);
        } else if self.source != Source::Line {
            return Err(self.fault(Fault::ExtraField, self.at, self.text.len()));
        }
        Ok(self.at)
    }
}
