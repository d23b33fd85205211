//! A whole position: a board, two hands and two styles, borrowed or owned.

use core::cmp::Ordering;

use super::hand::HandView;
use super::view::BoardView;
use crate::text::Store;
use crate::token::{PartsError, Side, Style};

/// The letters of the two styles, which differ in case.
#[derive(Clone, Copy)]
pub struct Styles {
    /// The letter of the side to move.
    pub active: u8,
    /// The letter of the other side.
    pub inactive: u8,
}

impl Styles {
    /// These styles with the first player to move. Each must have the case of its side.
    pub const fn new(first: Style, second: Style) -> Result<Self, PartsError> {
        if matches!(first.side(), Side::Second) {
            return Err(PartsError::StyleSide { style: first, expected: Side::First });
        }
        if matches!(second.side(), Side::First) {
            return Err(PartsError::StyleSide { style: second, expected: Side::Second });
        }
        Ok(Self { active: first.0, inactive: second.0 })
    }

    /// Both letters as one number, so that a macro's expansion needs only one literal.
    #[inline]
    pub const fn code(self) -> u16 {
        u16::from_le_bytes([self.active, self.inactive])
    }

    /// The inverse of [`code`](Self::code).
    #[inline]
    pub const fn from_code(code: u16) -> Self {
        let [active, inactive] = code.to_le_bytes();
        Self { active, inactive }
    }

    /// The side to move.
    #[inline]
    pub const fn turn(self) -> Side {
        Side::of(self.active)
    }

    /// The style of `side`.
    pub const fn of(self, side: Side) -> Style {
        Style(if self.turn() as u8 == side as u8 { self.active } else { self.inactive })
    }

    /// The same styles with the other side to move.
    pub const fn toggle(self) -> Self {
        Self { active: self.inactive, inactive: self.active }
    }
}

/// The parts of a position, wherever they are stored.
#[derive(Clone, Copy)]
pub struct PositionView<'a> {
    /// The board, which is the first field of FEEN.
    pub board: BoardView<'a>,
    /// The hands, indexed by side.
    pub hands: [HandView<'a>; 2],
    /// Each player's style, and whose turn it is.
    pub styles: Styles,
}

impl PositionView<'_> {
    /// A hash that is the same on every machine, because a macro builds the index on the host and
    /// the program searches it on the target.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let mut hash = self.styles.code() as u64;
        mix(&mut hash, self.board.0);
        mix(&mut hash, self.hands[0].0);
        // An empty hand leaves the hash unchanged. Without this inversion between the hands, a
        // piece would hash the same whichever player held it.
        hash = !hash;
        mix(&mut hash, self.hands[1].0);
        hash
    }

    /// The order of positions within a bucket: by styles, then by board, then by hands.
    #[inline(always)]
    pub fn order(&self, other: &Self) -> Ordering {
        let by_board = match self.styles.code().cmp(&other.styles.code()) {
            Ordering::Equal => self.board.0.cmp(other.board.0),
            by_styles => return by_styles,
        };
        // Empty hands are the usual case, and comparing even empty slices calls `memcmp`.
        let by_hand = |side: usize| match (self.hands[side].0, other.hands[side].0) {
            ([], []) => Ordering::Equal,
            (ours, theirs) => ours.cmp(theirs),
        };
        by_board.then(by_hand(0)).then(by_hand(1))
    }
}

/// The parts of a position, each in a store of its own.
#[expect(missing_docs, reason = "they are those of `PositionView`")]
pub struct OwnedPosition<S> {
    pub board: S,
    pub hands: [S; 2],
    pub styles: Styles,
}

impl<S: Store> OwnedPosition<S> {
    /// A copy of `position`.
    #[inline]
    pub fn copy_of(position: PositionView<'_>) -> Self {
        let PositionView { board, hands: [first, second], styles } = position;
        Self {
            board: S::copy_of(board.0),
            hands: [S::copy_of(first.0), S::copy_of(second.0)],
            styles,
        }
    }

    /// Borrows the position.
    pub fn view(&self) -> PositionView<'_> {
        let hands = [HandView(self.hands[0].bytes()), HandView(self.hands[1].bytes())];
        PositionView { board: BoardView(self.board.bytes()), hands, styles: self.styles }
    }
}

/// The number of bytes that one multiplication mixes into the hash.
const BLOCK_LEN: usize = 16;

// Each half of a block is XORed with one of these. A factor of zero would erase the hash, and
// empty squares are zeros, whereas real squares and hands are unlikely to equal these constants.
const LOW_KEY: u64 = 0x9E37_79B9_7F4A_7C15;
const HIGH_KEY: u64 = 0xD6E8_FEB8_6659_FD93;

/// Mixes `bytes` into `hash`. Each block has a seed of its own, and does not wait for the one before.
#[inline]
fn mix(hash: &mut u64, bytes: &[u8]) {
    // Most hands are empty, and macros run unoptimised, where even splitting nothing is dear.
    let [before_last @ .., _] = bytes else { return };
    let mut seed = *hash ^ HIGH_KEY;
    // The last 16 bytes may overlap the block before. Only a shorter input is gathered byte by byte.
    let last = match bytes.last_chunk() {
        Some(block) => u128::from_le_bytes(*block),
        None => bytes.iter().fold(0, |block, &byte| block << 8 | byte as u128),
    };
    *hash = fold(last, seed);
    let (mut blocks, _) = before_last.as_chunks::<BLOCK_LEN>();
    while let [block, later @ ..] = blocks {
        seed = seed.wrapping_add(LOW_KEY);
        *hash ^= fold(u128::from_le_bytes(*block), seed);
        blocks = later;
    }
}

/// Folded multiplication: the two halves of the block are multiplied to 128 bits, and the halves of
/// the product are XORed. That is one multiplication for 16 bytes.
#[inline]
const fn fold(block: u128, seed: u64) -> u64 {
    let low = block as u64 ^ LOW_KEY;
    let high = (block >> 64) as u64 ^ seed;
    let product = low as u128 * high as u128;
    product as u64 ^ (product >> 64) as u64
}
