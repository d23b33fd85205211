//! Checks the form of the castling field in a declared game's FEN.
//!
//! A declared game has no rules of movement, so the rights are not compared with the board.

use crate::layout::{GameState, VariantFields};
use crate::value::Game;

impl Game {
    /// The number of leading `letters` that are castling rights. They end at a letter that names no
    /// wing or file, at one that is repeated, or when there is no room for another.
    pub(crate) const fn castling_rights_len(&self, letters: &[u8]) -> usize {
        // This is a bit set with one bit for each ASCII code. Only ASCII letters pass `is_castling_letter`.
        let mut seen = 0_u128;
        let mut len = 0;
        while len < letters.len() && len < VariantFields::MOST_RIGHTS {
            let letter = letters[len];
            if !self.is_castling_letter(letter) {
                break;
            }
            let bit = 1 << letter;
            if seen & bit != 0 {
                break;
            }
            seen |= bit;
            len += 1;
        }
        len
    }

    /// Whether `letter`, in either case, names a wing or one of the board's files.
    pub(crate) const fn is_castling_letter(&self, letter: u8) -> bool {
        let [_, file_count] = self.size;
        match letter.to_ascii_lowercase() {
            b'k' | b'q' => true,
            file @ b'a'..=b'z' => ((file - b'a') as u16) < file_count,
            _ => false,
        }
    }

    /// Sets the castling field. If `letters` are not a valid one, returns `false` and sets nothing.
    pub const fn set_castling(&self, state: &mut GameState, letters: &str) -> bool {
        let mut fields = state.fields();
        let letters = letters.as_bytes();
        if self.castling_rights_len(letters) < letters.len() {
            return false;
        }
        fields.set_castling(letters);
        state.set_fields(fields);
        true
    }
}
