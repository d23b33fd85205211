//! One kind of piece in a game's table, with its limits and its spellings: `+Q` in FEEN may be `Q~`
//! in its FEN, or a character of its own.
//!
//! Inside, a piece with a character is a letter of FEEN like any other, which `game!` has chosen for
//! it. Only reading and writing see its character. A wall is one more kind, after those of the enum,
//! that only the first player has. So boards, books and conversions need to know of neither.

use core::fmt;

use crate::board::Styles;
use crate::text::prefix;
use crate::token::{Letters, Piece, Side, State};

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
        let [first, second] = &self.limits;
        !matches!([first.hand, second.hand], [Holder::Nobody, Holder::Nobody])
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
