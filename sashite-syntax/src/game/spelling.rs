//! How a game writes a piece: `+Q` in FEEN may be `Q~` in its FEN, or a character of its own.
//!
//! Inside, a piece with a character is a letter of FEEN like any other, which `game!` has chosen for
//! it. Only reading and writing see its character. A wall is one more kind, after those of the enum,
//! that only the first player has. So boards, books and conversions need to know of neither.

use core::fmt;

use crate::text::prefix;
use crate::token::{Piece, State};

/// A piece as a notation writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    /// What it is in FEEN.
    pub piece: Piece,
    /// Whether its `+` is written as `~` after the letter.
    pub tilde: bool,
}

impl Spelling {
    /// Whether it is written as `text`.
    pub(crate) const fn is(&self, text: &[u8]) -> bool {
        let (mut expected, len) = self.piece.spelling();
        if text.len() != len {
            return false;
        }
        if self.tilde {
            // `+Q` becomes `Q~`, which has the same length.
            let letter = expected[1];
            expected = [letter, b'~', 0, 0];
        }
        let mut found = [0; 4];
        found.split_at_mut(len).0.copy_from_slice(text);
        // A `const fn` cannot compare arrays, so they are compared as numbers.
        u32::from_le_bytes(found) == u32::from_le_bytes(expected)
    }

    /// The letter alone.
    pub(crate) const fn plain(letter: u8) -> Self {
        Self { piece: Piece::plain(letter), tilde: false }
    }

    /// The letter after `+`.
    pub(crate) const fn promoted(letter: u8) -> Self {
        Self { piece: Piece::plain(letter).with_state(State::Enhanced), tilde: false }
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.tilde {
            return self.piece.fmt(f);
        }
        let letter = self.piece.side().case(self.piece.letter() as u8);
        let text = [letter, b'~'];
        f.pad(prefix(&text, text.len()))
    }
}

/// A piece or a wall, as the text of its game has it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WrittenPiece {
    /// A letter in the case of its side, with any marks.
    Spelled(Spelling),
    /// The value of `first`, `second` or `wall`.
    Character(u8),
    /// A piece that its side does not have, which only a changed position can hold.
    Missing(Piece),
}

impl WrittenPiece {
    /// What is written for a `Missing` piece. No game may declare it, so it is never read back.
    pub const MISSING: u8 = b'?';
}

impl fmt::Display for WrittenPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Spelled(spelling) => spelling.fmt(f),
            Self::Character(character) => f.pad(prefix(&[character], 1)),
            Self::Missing(_) => Self::Character(Self::MISSING).fmt(f),
        }
    }
}
