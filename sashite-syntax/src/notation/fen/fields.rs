//! The steps that the readers of fields share, and the fields of every dialect: turn and counters.

use crate::error::{Expected, Missing, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Dialect, Field, Pockets, Side, Source};

// To remember a place, these methods save its offset and not a copy of the cursor. Copying a cursor
// just after one of its fields was written stalls the processor (store forwarding fails).
impl Cursor<'_> {
    /// Reads `word` and the blanks after it, if it is the whole of the next field.
    #[inline]
    pub(crate) fn eat_word(&mut self, word: &[u8]) -> bool {
        let found =
            self.rest().starts_with(word) && self.moved_to(self.at + word.len()).at_field_end();
        if found {
            self.at += word.len();
            self.skip_blanks();
        }
        found
    }

    /// Skips the blanks before `field`, and returns whether the text has that field. The word
    /// `moves` ends the fields.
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

    /// Reads a field that is `-` alone, and returns whether it was there.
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
        let start = self.at;
        let letter = self.text[start];
        self.at += 1;
        // The second player has one letter. The first has one or two, as in `w` or `r` for red.
        let [first, second] = dialect.turns;
        let is_first = letter == first[0] || letter == first[first.len() - 1];
        let is_second = letter == second[0];
        if is_second && self.at_field_end() {
            Ok(Side::Second)
        } else if is_first && self.at_field_end() {
            Ok(Side::First)
        } else {
            Err(self.moved_to(start).wrong_turn(is_first || is_second))
        }
    }

    /// The error for the word at the cursor, which is not a side to move.
    #[cold]
    fn wrong_turn(self, first_letter_is_valid: bool) -> TextError {
        if [b"white", b"black"].iter().any(|word| self.word().eq_ignore_ascii_case(*word)) {
            self.error_at_word(Reason::TurnAsWord)
        } else if first_letter_is_valid {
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
                // In a declared game's FEN, a `+` starts the checks given, as in `+0+0`.
                b'+' => dialect.pockets != Pockets::Read,
                // These look like the start of a number, so they are refused as a bad counter.
                b'-' | b'.' => true,
                // In a file, anything else starts the rest of the line.
                _ => !in_line,
            };
        if !present {
            return Ok(None);
        }
        let start = self.at;
        match self.whole_number(Expected::Digit) {
            Ok(number) => Ok(Some(number)),
            Err(error) => Err(self.moved_to(start).three_check_error(dialect).unwrap_or(error)),
        }
    }

    /// Reads a field that is a number.
    #[inline(always)]
    pub(super) fn whole_number(&mut self, expected: Expected) -> Result<u32, TextError> {
        let start = self.at;
        let value = self.number();
        if self.at == start || !self.at_field_end() {
            return Err(self.unexpected(expected));
        }
        u32::try_from(value).map_err(|_| self.error_since(start, Reason::CounterTooLarge))
    }

    /// The error for standard chess, if the next word is `3+3` or `+0+0` as three-check chess has.
    #[cold]
    pub(super) fn three_check_error(self, dialect: &Dialect) -> Option<TextError> {
        let found = matches!(self.word(), [b'0'..=b'9', b'+', b'0'..=b'9'] | [b'+', _, b'+', _]);
        if !found || dialect.pockets != Pockets::RefusedAsVariant {
            return None;
        }
        let reason = Reason::Variant("the check counts of three-check chess");
        Some(self.within(Field::Whole).error_at_word(reason))
    }

    /// If the cursor is at a `+` that ends a piece, as in `P+8`, the letter that it follows.
    #[cold]
    pub(super) fn letter_before_trailing_plus(self) -> Option<u8> {
        if self.peek() != Some(b'+') {
            return None;
        }
        let letter = self.previous().filter(u8::is_ascii_alphabetic)?;
        let next = self.moved_to(self.at + 1);
        let ends_piece =
            next.at_field_end() || matches!(next.peek(), Some(b'0'..=b'9' | b'/' | b'[' | b']'));
        ends_piece.then_some(letter)
    }
}
