//! Reads the words around a position: `position`, `fen`, `sfen`, `startpos` and `moves`.

use super::Extent;
use crate::error::{Expected, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Dialect, Field, Game, Source};

/// What follows the last field of a position.
struct AfterFields {
    /// Where the moves start, or the rest of a line.
    at: usize,
    has_moves: bool,
}

impl Cursor<'_> {
    /// Reads what may stand before the board: blanks and, except in bare text, `position` and the
    /// dialect's keyword. If `startpos` stands for the board, it returns the text of that position.
    #[inline(always)]
    pub(super) fn opening_words(
        &mut self,
        dialect: &Dialect,
        game: &Game,
    ) -> Result<Option<&'static str>, TextError> {
        self.skip_blanks();
        let is_bare = matches!(self.source, Source::Bare);
        if !is_bare {
            self.eat_word(b"position");
            self.eat_word(dialect.keyword);
        }
        // Chess and shogi leave the word to `parse_command`, which a declared game does not have.
        let reads_startpos = !is_bare || game.built_in.is_none();
        if reads_startpos && game.start.is_some() && self.eat_word(b"startpos") {
            return Ok(game.start);
        }
        if self.at_field_end() { Err(self.unexpected(Expected::Position)) } else { Ok(None) }
    }

    /// Reads what follows `startpos`: only moves, or operations that start with `;`. Without that
    /// `;`, a move or a side to move would pass for the name of an operation.
    pub(crate) fn after_startpos(&mut self, dialect: &Dialect) -> Result<Extent, TextError> {
        if self.enter(Field::MoveNumber) {
            let whole = self.within(Field::Whole);
            return Err(whole.error_at(Reason::AfterStartpos, self.at, self.text.len()));
        }
        let has_moves = self.closing_words(dialect)?;
        Ok(Extent { board: 0, end: self.at, has_moves, counter_may_follow: false })
    }

    /// Reads up to the moves or the rest of a line, and returns whether moves follow.
    #[inline]
    pub(crate) fn closing_words(&mut self, dialect: &Dialect) -> Result<bool, TextError> {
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
