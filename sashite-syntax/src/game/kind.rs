//! One kind of piece in a game's table, with its spellings and its limits.

use core::fmt;

use super::spelling::{Spelling, WrittenPiece};
use crate::board::Styles;
use crate::token::{Letters, Side};

/// The length of a spelling with every mark, such as `+K^'`.
const LONGEST_SPELLING: usize = 4;

/// What one variant of a `game!` declares, or a game's wall.
#[derive(Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the attributes that `game!` documents")]
pub struct KindSpec {
    pub name: &'static str,
    /// The spelling that is written, followed by the aliases that are also read.
    pub spellings: &'static [Spelling],
    /// If the game writes a character for each side in place of the spelling, those characters. A
    /// side that has none has no such piece. The spelling is then what the piece is in FEEN.
    pub characters: Option<[Option<u8>; 2]>,
    /// The styles that have this kind.
    pub styles: Letters,
    /// The index of the kind that this one is promoted from.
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
    /// Where it may stand, as text for messages. Checks use `Game::forbidden` instead.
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
        Self {
            name,
            spellings,
            characters: None,
            styles: Letters::ALL,
            from: None,
            total: None,
            limits: [limits; 2],
        }
    }

    /// Whether `side` has pieces of this kind at all.
    pub const fn exists_for(&self, side: Side) -> bool {
        match self.characters {
            Some(characters) => characters[side as usize].is_some(),
            None => true,
        }
    }

    /// Whether `side` has this kind under `styles`, without borrowing it from the opponent. A kind
    /// that is spelled with `'` goes by the opponent's style.
    pub(crate) fn is_in_style_of(&self, side: Side, styles: Styles) -> bool {
        let style_owner = if self.spellings[0].piece.is_derived() { !side } else { side };
        self.styles.contains(styles.of(style_owner).letter())
    }

    /// The side whose pieces of this kind are written as `character`.
    pub(crate) const fn side_written_as(&self, character: u8) -> Option<Side> {
        match self.characters {
            Some([Some(first), _]) if first == character => Some(Side::First),
            Some([_, Some(second)]) if second == character => Some(Side::Second),
            _ => None,
        }
    }

    /// Whether `text` is one of its characters, or its spelling or alias in upper case.
    pub(crate) const fn is_written_as(&self, text: &[u8]) -> bool {
        if self.characters.is_some() {
            return matches!(text, [character] if self.side_written_as(*character).is_some());
        }
        let mut spellings = self.spellings;
        while let [spelling, rest @ ..] = spellings {
            if spelling.is(text) {
                return true;
            }
            spellings = rest;
        }
        false
    }

    /// True if a piece of this kind may be in a hand, for at least one side.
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

    /// Whether a move means this kind by `text`. A move has no side, so either case will do.
    pub(crate) fn is_named(&self, text: &[u8]) -> bool {
        if self.characters.is_some() {
            return self.is_written_as(text);
        }
        let mut room = [0; LONGEST_SPELLING];
        let Some(upper_case) = room.get_mut(..text.len()) else { return false };
        upper_case.copy_from_slice(text);
        upper_case.make_ascii_uppercase();
        self.is_written_as(upper_case)
    }
}

/// Writes the kind's name.
impl fmt::Display for KindSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A kind, by its index in the game's table, and a side, packed as `1 + 2 * kind + side`.
///
/// The numbers start at 1 so that a board can store 0 for an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceId(pub u8);

impl PieceId {
    /// The piece of `side` whose kind has the index `kind`.
    #[inline]
    pub const fn new(kind: usize, side: Side) -> Self {
        Self(1 + 2 * kind as u8 + side as u8)
    }

    /// The index of its kind in the game's table.
    #[inline]
    pub const fn kind(self) -> usize {
        (self.0 as usize - 1) / 2
    }

    /// Whose piece it is.
    #[inline]
    pub const fn side(self) -> Side {
        Side::ALL[(self.0 as usize - 1) % 2]
    }
}
