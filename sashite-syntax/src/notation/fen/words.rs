//! Reads the words around a position: `position`, `fen`, `sfen`, `startpos` and `moves`.

use crate::error::{Expected, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{BuiltIn, Dialect, Field, Source};

/// What follows the last field of a position.
struct AfterFields {
    /// Where the moves start, or the rest of a line.
    at: usize,
    has_moves: bool,
}

impl Cursor<'_> {
    /// Reads what may stand before the board: blanks and, except in bare text, `position`, the
    /// dialect's keyword and `startpos`. If it reads `startpos`, which only chess and shogi have,
    /// it returns the text of that position.
    #[inline(always)]
    pub(super) fn opening_words(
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

    /// Checks that only moves follow `startpos`, or operations that start with `;`. Without that
    /// `;`, a move or a side to move would pass for the name of an operation.
    pub(super) fn check_no_field_after_startpos(&mut self) -> Result<(), TextError> {
        if self.enter(Field::MoveNumber) {
            let whole = self.within(Field::Whole);
            return Err(whole.error_at(Reason::AfterStartpos, self.at, self.text.len()));
        }
        Ok(())
    }

    /// Reads up to the moves or the rest of a line, and returns whether moves follow.
    #[inline]
    pub(super) fn closing_words(&mut self, dialect: &Dialect) -> Result<bool, TextError> {
        self.skip_blanks();
        if self.at == self.text.len() {
            return Ok(false);
        }
        let after = self.after_fields(dialect)?;
        self.at = after.at;
        Ok(after.has_moves)
    }

    /// The rare part of [`closing_words`](Self::closing_words). It takes the cursor by value, so
    /// that the caller's can stay in registers.
    fn after_fields(mut self, dialect: &Dialect) -> Result<AfterFields, TextError> {
        self.field = Field::Whole;
        if self.word() == b"moves" {
            if self.source == Source::Bare {
                return Err(self.error_at_word(Reason::CommandWord));
            }
            self.eat_word(b"moves");
            let has_moves = !self.at_field_end();
            if has_moves && self.source == Source::Command {
                return Err(self.error_at(Reason::Moves, self.at, self.text.len()));
            }
            return Ok(AfterFields { at: self.at, has_moves });
        }
        if let Some(error) = self.three_check_error(dialect) {
            return Err(error);
        }
        if self.source != Source::Line {
            return Err(self.error_at(Reason::ExtraField, self.at, self.text.len()));
        }
        Ok(AfterFields { at: self.at, has_moves: false })
    }
}
