//! A declared game's castling: the letters that its field of FEN may have, and their scanner.
//!
//! Such a game has no rules of movement, so the letters are never compared with the board.
//! `DeclaredFields` keeps them as they were written. Chess's castling is in `rules::chess`.
//!
//! `state` sets the rights, and `fen::write` writes them. The public methods are in `declared::parts`
//! of `sashite`.

use super::error::BadPosition;
use super::fields::DeclaredFields;
use super::table::Game;
use crate::text::limits::CASTLING_LETTERS;
use crate::text::{Cursor, Expected, TextError};

/// Reads the castling rights: `-`, or letters that are kept as they are written.
pub(crate) fn scan_rights(
    cursor: &mut Cursor<'_>,
    game: &Game,
    fields: &mut DeclaredFields,
) -> Result<(), TextError<BadPosition>> {
    if cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let rest = cursor.rest();
    let letters = &rest[..game.castling_rights_len(rest)];
    fields.set_castling(letters);
    cursor.at += letters.len();
    match cursor.peek() {
        Some(letter) if letters.contains(&letter) => {
            Err(cursor.error_here(BadPosition::RepeatedRight))
        }
        Some(letter) if letters.len() == CASTLING_LETTERS && game.is_castling_letter(letter) => {
            Err(cursor.error_here(BadPosition::TooManyRights))
        }
        _ => cursor.leave(Expected::CastlingRight),
    }
}

impl Game {
    /// The number of leading `letters` that are castling rights. They end at a letter that names no
    /// wing or file, at one that is repeated, or when there is no room for another.
    pub(crate) const fn castling_rights_len(&self, letters: &[u8]) -> usize {
        // This is a bit set with one bit for each ASCII code. Only ASCII letters pass `is_castling_letter`.
        let mut seen = 0_u128;
        let mut len = 0;
        while len < letters.len() && len < CASTLING_LETTERS {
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
    const fn is_castling_letter(&self, letter: u8) -> bool {
        let [_, file_count] = self.size;
        match letter.to_ascii_lowercase() {
            b'k' | b'q' => true,
            file @ b'a'..=b'z' => ((file - b'a') as u16) < file_count,
            _ => false,
        }
    }
}
