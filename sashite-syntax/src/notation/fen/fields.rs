//! What FEN and SFEN share outside the board: blanks, command words, the turn and counters.

use super::Extent;
use crate::error::{Expected, Missing, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{BuiltIn, Dialect, Field, Pockets, Side, Source};

// These keep an offset to go back to, since a copy of a cursor that has just moved stalls the
// processor.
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

    /// Reads blanks and, except in bare text, `position`, the keyword, and the `startpos` of chess
    /// or shogi. Returns the text that the last stands for.
    #[inline(always)]
    pub(super) fn opening(
        &mut self,
        dialect: &Dialect,
        game: Option<BuiltIn>,
    ) -> Result<Option<&'static str>, TextError> {
        self.skip_blanks();
        if !matches!(self.source, Source::Bare) {
            self.eat_word(b"position");
            self.eat_word(dialect.keyword);
            if game.is_some() && self.eat_word(b"startpos") {
                return Ok(game.map(BuiltIn::startpos));
            }
        }
        if self.at_field_end() { Err(self.unexpected(Expected::Position)) } else { Ok(None) }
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
    pub(super) fn leave(&self, expected: Expected) -> Result<(), TextError> {
        if self.at_field_end() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Reads a field that is `-` alone.
    #[inline]
    pub(super) fn eat_dash(&mut self, expected: Expected) -> Result<bool, TextError> {
        let found = self.eat(b'-');
        if found {
            self.leave(expected)?;
        }
        Ok(found)
    }

    /// Reads the side to move.
    #[inline(always)]
    pub(super) fn turn(&mut self, dialect: &Dialect) -> Result<Side, TextError> {
        let board_end = self.at;
        if !self.enter(Field::Turn) {
            let missing = Reason::MissingField(Missing::Turn);
            return Err(self.within(Field::Whole).error_at(missing, board_end, board_end));
        }
        let (start, letter) = (self.at, self.text[self.at]);
        self.at += 1;
        let [first, second] = dialect.turns;
        match (letter == second[0], letter == first[0] || letter == first[first.len() - 1]) {
            (true, _) if self.at_field_end() => Ok(Side::Second),
            (_, true) if self.at_field_end() => Ok(Side::First),
            (second, first) => Err(self.moved_to(start).wrong_turn(first || second)),
        }
    }

    #[cold]
    fn wrong_turn(self, starts_right: bool) -> TextError {
        if [b"white", b"black"].iter().any(|word| self.word().eq_ignore_ascii_case(*word)) {
            self.error_at_word(Reason::TurnAsWord)
        } else if starts_right {
            self.moved_to(self.at + 1).unexpected(Expected::Blank)
        } else {
            self.unexpected(Expected::Turn)
        }
    }

    /// Reads a counter, if one follows. In a file, an operation may follow instead, or a lone `-`.
    #[inline(always)]
    pub(super) fn counter(
        &mut self,
        field: Field,
        dialect: &Dialect,
    ) -> Result<Option<u32>, TextError> {
        let in_line = matches!(self.source, Source::Line);
        if in_line && self.enter(field) {
            self.eat_word(b"-");
        }
        let present = self.enter(field)
            && match self.text[self.at] {
                b'0'..=b'9' => true,
                b'+' => dialect.pockets != Pockets::Read,
                // A line's rest may start with anything but what looks like a number.
                b'-' | b'.' => true,
                _ => !in_line,
            };
        if !present {
            return Ok(None);
        }
        let start = self.at;
        self.whole_number(Expected::Digit)
            .map(Some)
            .map_err(|mistake| self.moved_to(start).check_counts(dialect).unwrap_or(mistake))
    }

    /// Reads a field that is a number.
    #[inline]
    pub(super) fn whole_number(&mut self, expected: Expected) -> Result<u32, TextError> {
        let (start, value) = (self.at, self.number());
        if self.at == start || !self.at_field_end() {
            return Err(self.unexpected(expected));
        }
        u32::try_from(value).map_err(|_| self.error_since(start, Reason::CounterTooLarge))
    }

    /// The error for `3+3` or `+0+0`, which three-check chess adds to FEN.
    #[cold]
    fn check_counts(self, dialect: &Dialect) -> Option<TextError> {
        let found = matches!(self.word(), [b'0'..=b'9', b'+', b'0'..=b'9'] | [b'+', _, b'+', _]);
        let reason = Reason::Variant("the check counts of three-check chess");
        (found && dialect.pockets == Pockets::OfVariants)
            .then(|| self.within(Field::Whole).error_at_word(reason))
    }

    /// Reads up to the moves or the rest of a line, and returns whether moves follow.
    #[inline]
    pub(super) fn closing(&mut self, dialect: &Dialect) -> Result<bool, TextError> {
        self.skip_blanks();
        if self.at == self.text.len() {
            return Ok(false);
        }
        let has_moves;
        (self.at, has_moves) = self.trailing_words(dialect)?;
        Ok(has_moves)
    }

    /// Like [`closing`](Self::closing), but operations need their `;`. Without it, a move or a side
    /// to move would pass for the name of one.
    pub(super) fn closing_startpos(mut self, dialect: &Dialect) -> Result<Extent, TextError> {
        if self.enter(Field::MoveNumber) {
            return Err(self.within(Field::Whole).error_at(
                Reason::AfterStartpos,
                self.at,
                self.text.len(),
            ));
        }
        let has_moves = self.closing(dialect)?;
        Ok(Extent { board: 0, end: self.at, has_moves, counter_may_follow: false })
    }

    fn trailing_words(mut self, dialect: &Dialect) -> Result<(usize, bool), TextError> {
        self.field = Field::Whole;
        if self.word() == b"moves" {
            if self.source == Source::Bare {
                return Err(self.error_at_word(Reason::CommandWord));
            }
            self.eat_word(b"moves");
            return match (self.at_field_end(), self.source) {
                (false, Source::Command) => {
                    Err(self.error_at(Reason::Moves, self.at, self.text.len()))
                }
                (none, _) => Ok((self.at, !none)),
            };
        } else if let Some(error) = self.check_counts(dialect) {
            return Err(error);
        } else if self.source != Source::Line {
            return Err(self.error_at(Reason::ExtraField, self.at, self.text.len()));
        }
        Ok((self.at, false))
    }
}
