//! Reads the side to move of a plain game, which is a word that the game declares.

use crate::error::{Expected, NotInGame, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Field, Game, PlainDialect, Side, Source};

impl Cursor<'_> {
    /// Reads the word for a side. If the text leaves it out, the first player is to move.
    pub(super) fn turn_word(
        &mut self,
        game: &'static Game,
        plain: &PlainDialect,
    ) -> Result<Side, TextError> {
        if !self.enter(Field::TurnWord) {
            return Ok(Side::First);
        }
        let word = self.word();
        for side in Side::ALL {
            if word == plain.turns[side as usize].as_bytes() {
                self.at += word.len();
                return Ok(side);
            }
        }
        if self.source == Source::Line && is_operation_name(word, plain) {
            return Ok(Side::First);
        }
        Err(self.wrong_turn_word(game, plain))
    }

    /// The error for the word at the cursor, which is neither player's.
    #[cold]
    fn wrong_turn_word(self, game: &'static Game, plain: &PlainDialect) -> TextError {
        let word = self.word();
        for turn in plain.turns {
            // As in `x0 1`, the word is right, and the blank after it is what went wrong.
            if let Some([next, ..]) = word.strip_prefix(turn.as_bytes())
                && !next.is_ascii_alphabetic()
            {
                return self.moved_to(self.at + turn.len()).unexpected(Expected::Blank);
            }
        }
        if word[0].is_ascii_graphic() {
            self.error_at_word(Reason::NotInGame(game, NotInGame::Turn))
        } else {
            self.unexpected(Expected::TurnWord)
        }
    }
}

/// Whether a word right after the board of a line starts an operation, such as `bm`. It does not
/// if it could be a mistyped side to move, which would otherwise give the wrong player the move.
fn is_operation_name(word: &[u8], plain: &PlainDialect) -> bool {
    let [[first], [second]] = plain.turns.map(str::as_bytes) else {
        // Any name could be a typo for a longer word, so the line needs that word or a `;`.
        return false;
    };
    let could_be_in_fields = |byte: &u8| {
        byte.is_ascii_digit()
            || byte.eq_ignore_ascii_case(first)
            || byte.eq_ignore_ascii_case(second)
    };
    let is_colour = word.eq_ignore_ascii_case(b"white") || word.eq_ignore_ascii_case(b"black");
    let is_name = word.len() > 1
        && word[0].is_ascii_alphabetic()
        && word.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name && !is_colour && !word.iter().all(could_be_in_fields)
}
