//! Shogi.

use super::forbid_ranks;
use crate::layout::empty_board;
use crate::value::{
    BuiltIn, Dialect, Game, Holder, KindSpec, LookupTables, PieceId, Side, SideLimits, Spelling,
};

const ROOK: usize = 1;
const BISHOP: usize = 2;
const SILVER: usize = 4;
const KNIGHT: usize = 5;
const LANCE: usize = 6;
const PAWN: usize = 7;

const fn held(name: &'static str, spellings: &'static [Spelling], total: u32) -> KindSpec {
    KindSpec {
        total: Some(total),
        ..KindSpec::new(name, spellings, SideLimits { hand: Holder::Owner, ..SideLimits::NONE })
    }
}

/// A kind that would have no move left on the far ranks.
const fn forward(mut kind: KindSpec, on: [&'static str; 2], per_file: Option<u32>) -> KindSpec {
    kind.limits = [
        SideLimits { on: on[0], per_file, ..kind.limits[0] },
        SideLimits { on: on[1], per_file, ..kind.limits[1] },
    ];
    kind
}

const fn promoted(name: &'static str, spellings: &'static [Spelling], from: usize) -> KindSpec {
    KindSpec { from: Some(from as u8), ..KindSpec::new(name, spellings, SideLimits::NONE) }
}

/// In the order in which SFEN writes a hand. The limits are those of `legal`.
const KINDS: &[KindSpec] = &[
    KindSpec::new(
        "king",
        &[Spelling::plain(b'K')],
        SideLimits { max: Some(1), ..SideLimits::NONE },
    ),
    held("rook", &[Spelling::plain(b'R')], 2),
    held("bishop", &[Spelling::plain(b'B')], 2),
    held("gold", &[Spelling::plain(b'G')], 4),
    held("silver", &[Spelling::plain(b'S')], 4),
    forward(held("knight", &[Spelling::plain(b'N')], 4), ["ranks c to i", "ranks a to g"], None),
    forward(held("lance", &[Spelling::plain(b'L')], 4), ["ranks b to i", "ranks a to h"], None),
    forward(held("pawn", &[Spelling::plain(b'P')], 18), ["ranks b to i", "ranks a to h"], Some(1)),
    promoted("dragon", &[Spelling::promoted(b'R')], ROOK),
    promoted("horse", &[Spelling::promoted(b'B')], BISHOP),
    promoted("promoted silver", &[Spelling::promoted(b'S')], SILVER),
    promoted("promoted knight", &[Spelling::promoted(b'N')], KNIGHT),
    promoted("promoted lance", &[Spelling::promoted(b'L')], LANCE),
    promoted("promoted pawn", &[Spelling::promoted(b'P')], PAWN),
];

/// Shogi, in SFEN.
pub static SHOGI: Game = Game {
    name: "shogi",
    board: &empty_board::<90>(9),
    size: [9; 2],
    styles: "S",
    kinds: KINDS,
    dialect: Some(&Dialect::SFEN),
    forbidden: &forbid_ranks::<{ 81 * Game::forbidden_row(KINDS.len()) }>(
        9,
        &[
            (PieceId::new(PAWN, Side::First), 0),
            (PieceId::new(LANCE, Side::First), 0),
            (PieceId::new(KNIGHT, Side::First), 0),
            (PieceId::new(KNIGHT, Side::First), 1),
            (PieceId::new(KNIGHT, Side::Second), 7),
            (PieceId::new(KNIGHT, Side::Second), 8),
            (PieceId::new(LANCE, Side::Second), 8),
            (PieceId::new(PAWN, Side::Second), 8),
        ],
    ),
    tables: LookupTables::of(KINDS),
    built_in: Some(BuiltIn::Shogi),
};
