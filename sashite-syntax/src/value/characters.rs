//! Pieces that a game writes as characters of its own, and walls.
//!
//! Inside, such a piece is a letter of FEEN like any other, which `game!` has chosen for it. Only
//! reading and writing see its character. A wall is one more kind, after those of the enum, that
//! only the first player has. So boards, books and conversions need to know of neither.

use core::fmt;

use super::{Game, KindSpec, Piece, PieceId, Side, Spelling, prefix};

/// A piece or a wall, as the text of its game has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl KindSpec {
    /// How a piece of this kind is written for `side`.
    pub const fn written(&self, side: Side) -> WrittenPiece {
        let spelling = self.spellings[0];
        let piece = spelling.piece.with_side(side);
        let Some(characters) = self.characters else {
            return WrittenPiece::Spelled(Spelling { piece, ..spelling });
        };
        match characters[side as usize] {
            Some(character) => WrittenPiece::Character(character),
            None => WrittenPiece::Missing(piece),
        }
    }

    /// How the kind is written where no side is meant: as the first player's, if there is one.
    pub const fn written_alone(&self) -> WrittenPiece {
        self.written(if self.exists_for(Side::First) { Side::First } else { Side::Second })
    }
}

impl Game {
    /// Whether its boards have characters that FEEN would read otherwise, or not at all.
    pub const fn has_characters(&self) -> bool {
        self.tables.has_characters
    }

    /// Whether `character` stands for a square of its boards, be that a piece, a wall or empty.
    pub const fn writes_square_as(&self, character: u8) -> bool {
        let symbol = self.tables.alphabet.0[character as usize];
        symbol.squares == 1 && !symbol.is_digit()
    }

    /// The kinds of the game's enum, which leaves out the wall.
    pub const fn piece_kinds(&self) -> &'static [KindSpec] {
        self.kinds.split_at(self.kinds.len() - self.has_wall as usize).0
    }

    /// What a square holds if it is a wall.
    pub const fn wall(&self) -> Option<PieceId> {
        if self.has_wall { Some(PieceId::new(self.kinds.len() - 1, Side::First)) } else { None }
    }

    /// How a piece of FEEN is written in the game's own text.
    pub fn written(&self, piece: Piece) -> WrittenPiece {
        let declared = piece.with_side(Side::First);
        let mut with_characters = self.kinds.iter().filter(|kind| kind.characters.is_some());
        match with_characters.find(|kind| kind.spellings[0].piece == declared) {
            Some(kind) => kind.written(piece.side()),
            None => WrittenPiece::Spelled(self.spelling(piece)),
        }
    }

    /// The piece that `first` or `second` gives this character.
    pub(crate) fn piece_with_character(&self, character: u8) -> Option<PieceId> {
        let mut kinds = self.piece_kinds().iter().enumerate();
        kinds.find_map(|(index, kind)| Some(PieceId::new(index, kind.side_written_as(character)?)))
    }

    /// The kind that a text means by `piece`. A kind with characters has a letter in FEEN alone.
    #[inline]
    pub(crate) fn spelled_kind(&self, piece: Piece) -> Option<&'static KindSpec> {
        self.kind_of(piece).filter(|kind| kind.characters.is_none())
    }
}
