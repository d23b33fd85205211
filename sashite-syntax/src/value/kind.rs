//! One kind of piece in a game's table: its spellings and its limits.

use core::fmt;

use super::{Letters, Piece, Side, State, prefix};

/// What one variant of a `game!` declares.
#[derive(Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the attributes that `game!` documents")]
pub struct KindSpec {
    pub name: &'static str,
    /// The one that is written, and then its aliases.
    pub spellings: &'static [Spelling],
    pub styles: Letters,
    pub from: Option<u8>,
    pub total: Option<u32>,
    /// Indexed by side.
    pub limits: [SideLimits; 2],
}

/// What one side may do with a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the attributes that `game!` documents")]
pub struct SideLimits {
    pub min: u32,
    pub max: Option<u32>,
    pub per_file: Option<u32>,
    /// In words. The game's `forbidden` has the squares.
    pub on: &'static str,
    pub hand: Holder,
}

/// Who may hold a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// It is never in a hand.
    Nobody,
    /// Its own side.
    Owner,
    /// Either side.
    Anyone,
}

impl SideLimits {
    /// Anywhere on the board, in any number.
    pub const NONE: Self = Self { min: 0, max: None, per_file: None, on: "", hand: Holder::Nobody };
}

impl KindSpec {
    /// A kind with the same limits for both sides, and nothing else.
    pub(crate) const fn new(
        name: &'static str,
        spellings: &'static [Spelling],
        limits: SideLimits,
    ) -> Self {
        Self { name, spellings, styles: Letters::ALL, from: None, total: None, limits: [limits; 2] }
    }

    pub(crate) const fn can_be_held(&self) -> bool {
        !matches!(
            self.limits,
            [SideLimits { hand: Holder::Nobody, .. }, SideLimits { hand: Holder::Nobody, .. }]
        )
    }

    /// Whether `holder` may hold a piece of this kind that is `owner`'s.
    pub(crate) fn may_be_held(&self, owner: Side, holder: Side) -> bool {
        match self.limits[owner as usize].hand {
            Holder::Nobody => false,
            Holder::Owner => owner == holder,
            Holder::Anyone => true,
        }
    }
}

/// Writes the kind's name.
impl fmt::Display for KindSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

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
        let ([a, b, c, d], len) = self.piece.spelling();
        let mut padded = [0; 4];
        if text.len() != len {
            return false;
        }
        padded.split_at_mut(len).0.copy_from_slice(text);
        u32::from_le_bytes(padded)
            == u32::from_le_bytes(if self.tilde { [b, b'~', 0, 0] } else { [a, b, c, d] })
    }

    pub(crate) const fn plain(letter: u8) -> Self {
        Self { piece: Piece::plain(letter), tilde: false }
    }

    pub(crate) const fn promoted(letter: u8) -> Self {
        Self { piece: Piece::plain(letter).with_state(State::Enhanced), tilde: false }
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = [self.piece.side().case(self.piece.letter() as u8), b'~'];
        if self.tilde { f.pad(prefix(&text, text.len())) } else { self.piece.fmt(f) }
    }
}

/// A kind, by its place in the game's table, and a side. Zero is left for an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceId(pub u8);

#[expect(missing_docs, reason = "they join and split the two parts")]
impl PieceId {
    #[inline]
    pub const fn new(kind: usize, side: Side) -> Self {
        Self(1 + 2 * kind as u8 + side as u8)
    }

    #[inline]
    pub const fn kind(self) -> usize {
        (self.0 as usize - 1) / 2
    }

    #[inline]
    pub const fn side(self) -> Side {
        Side::ALL[(self.0 as usize - 1) % 2]
    }
}
