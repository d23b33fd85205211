//! Chess and Chess960.

use super::forbid_ranks;
use crate::layout::{PositionBuf, empty_board};
use crate::value::{
    BuiltIn, Dialect, Game, KindSpec, LookupTables, Piece, PieceId, Side, SideLimits, Spelling,
};

pub(crate) const BISHOP: usize = 3;
pub(crate) const PAWN: usize = 5;

/// A side starts with `max` of these, and any more were pawns.
const fn officer(name: &'static str, spellings: &'static [Spelling], max: u32) -> KindSpec {
    KindSpec {
        from: Some(PAWN as u8),
        ..KindSpec::new(name, spellings, SideLimits { max: Some(max), ..SideLimits::NONE })
    }
}

/// The limits are those of `legal`.
const KINDS: &[KindSpec] = &[
    KindSpec::new(
        "king",
        &[Spelling::plain(b'K')],
        SideLimits { min: 1, max: Some(1), ..SideLimits::NONE },
    ),
    officer("queen", &[Spelling::plain(b'Q')], 1),
    officer("rook", &[Spelling::plain(b'R')], 2),
    officer("bishop", &[Spelling::plain(b'B')], 2),
    officer("knight", &[Spelling::plain(b'N')], 2),
    KindSpec::new(
        "pawn",
        &[Spelling::plain(b'P')],
        SideLimits { max: Some(8), on: "ranks 2 to 7", ..SideLimits::NONE },
    ),
];

/// Chess, in FEN.
pub static CHESS: Game = Game {
    name: "chess",
    board: &empty_board::<73>(SIZE),
    size: [SIZE as u16; 2],
    styles: "C",
    kinds: KINDS,
    dialect: Some(&Dialect::CHESS),
    forbidden: &forbid_ranks::<{ SIZE * SIZE * Game::forbidden_row(KINDS.len()) }>(
        SIZE,
        &[
            (PieceId::new(PAWN, Side::First), 0),
            (PieceId::new(PAWN, Side::First), 7),
            (PieceId::new(PAWN, Side::Second), 0),
            (PieceId::new(PAWN, Side::Second), 7),
        ],
    ),
    // Its marks are for castling and en passant, and make no other kind.
    tables: LookupTables::of(KINDS).ignoring_states(),
    built_in: Some(BuiltIn::Chess),
};

pub(crate) const SIZE: usize = 8;

/// The index of a square, by its zero-based file and rank.
pub(crate) const fn index(file: u8, rank: u8) -> usize {
    (SIZE - 1 - rank as usize) * SIZE + file as usize
}

/// A zero-based rank as `side` counts, from its own back rank.
pub(crate) const fn rank_of(side: Side, rank: u8) -> u8 {
    match side {
        Side::First => rank,
        Side::Second => SIZE as u8 - 1 - rank,
    }
}

#[inline]
pub(crate) fn mark_unmoved_pawns(buffer: &mut PositionBuf) {
    for side in Side::ALL {
        let pawn = Piece::plain(b'P').with_side(side);
        for square in &mut buffer.squares()[index(0, rank_of(side, 1))..][..SIZE] {
            *square = if *square == pawn.byte() { pawn.enhance().byte() } else { *square };
        }
    }
}
