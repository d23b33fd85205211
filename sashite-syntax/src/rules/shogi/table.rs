//! The table of shogi.

use crate::board::{HEADER_LEN, empty_board};
use crate::game::{
    Game, Holder, KindSpec, LookupTables, Notation, SideLimits, Spelling, SquareNaming,
};
use crate::rules::attacks::AttackTable;
use crate::rules::reach::{AHEAD, AHEAD_DIAGONAL, DIAGONAL, JUMPS_AHEAD, NOWHERE, Reach, STRAIGHT};
use crate::token::Side;

/// The number of ranks, and of files.
pub(super) const SIZE: usize = 9;
const SQUARE_COUNT: usize = SIZE * SIZE;
/// The bytes of an empty board: a header, and one for each square.
const BOARD_LEN: usize = HEADER_LEN + SQUARE_COUNT;

// These are indices into `KINDS`.
const ROOK: usize = 1;
const BISHOP: usize = 2;
const SILVER: usize = 4;
const KNIGHT: usize = 5;
const LANCE: usize = 6;
const PAWN: usize = 7;

/// A kind that its owner may hold in hand, and of which the game has `total`.
const fn droppable(name: &'static str, spellings: &'static [Spelling], total: u32) -> KindSpec {
    KindSpec {
        total: Some(total),
        ..KindSpec::new(name, spellings, SideLimits { hand: Holder::Owner, ..SideLimits::NONE })
    }
}

/// Gives, in words, the ranks where each side may have a kind that only moves forward. On the
/// other ranks it would have no move left. The table `forbidden` in [`SHOGI`] must agree.
const fn on_ranks(mut kind: KindSpec, first: &'static str, second: &'static str) -> KindSpec {
    kind.limits[Side::First as usize].on = first;
    kind.limits[Side::Second as usize].on = second;
    kind
}

/// Allows each side only one piece of `kind` on a file.
const fn one_per_file(mut kind: KindSpec) -> KindSpec {
    kind.limits[Side::First as usize].per_file = Some(1);
    kind.limits[Side::Second as usize].per_file = Some(1);
    kind
}

/// A kind that counts towards the `total` of the kind that it was promoted `from`.
const fn promoted(name: &'static str, spellings: &'static [Spelling], from: usize) -> KindSpec {
    KindSpec { from: Some(from as u8), ..KindSpec::new(name, spellings, SideLimits::NONE) }
}

/// The kinds of piece, in the order in which SFEN writes a hand, with the limits that a position
/// must keep.
const KINDS: &[KindSpec] = &[
    KindSpec::new(
        "king",
        &[Spelling::plain(b'K')],
        SideLimits { max: Some(1), ..SideLimits::NONE },
    ),
    droppable("rook", &[Spelling::plain(b'R')], 2),
    droppable("bishop", &[Spelling::plain(b'B')], 2),
    droppable("gold", &[Spelling::plain(b'G')], 4),
    droppable("silver", &[Spelling::plain(b'S')], 4),
    on_ranks(droppable("knight", &[Spelling::plain(b'N')], 4), "ranks c to i", "ranks a to g"),
    on_ranks(droppable("lance", &[Spelling::plain(b'L')], 4), "ranks b to i", "ranks a to h"),
    one_per_file(on_ranks(
        droppable("pawn", &[Spelling::plain(b'P')], 18),
        "ranks b to i",
        "ranks a to h",
    )),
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
    board: &empty_board::<BOARD_LEN>(SIZE),
    size: [SIZE as u16; 2],
    styles: "S",
    kinds: KINDS,
    notation: Notation::Shogi,
    naming: SquareNaming::Usi,
    has_wall: false,
    start: Some("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b"),
    moves: None,
    forbidden: &Game::forbid_ranks::<{ SQUARE_COUNT * Game::forbidden_row(KINDS.len()) }>(
        SIZE,
        &[(PAWN, 0), (LANCE, 0), (KNIGHT, 0), (KNIGHT, 1)],
    ),
    tables: LookupTables::of(KINDS),
};

/// How each of `KINDS` attacks. The last four are promoted pieces that move as a gold does.
pub(crate) static SHOGI_ATTACKS: AttackTable = {
    let king = Reach::new(STRAIGHT | DIAGONAL, NOWHERE);
    let rook = Reach::new(NOWHERE, STRAIGHT);
    let bishop = Reach::new(NOWHERE, DIAGONAL);
    let gold = Reach::new(STRAIGHT | AHEAD_DIAGONAL, NOWHERE);
    let silver = Reach::new(AHEAD | DIAGONAL, NOWHERE);
    let knight = Reach::new(JUMPS_AHEAD, NOWHERE);
    let lance = Reach::new(NOWHERE, AHEAD);
    let pawn = Reach::new(AHEAD, NOWHERE);
    let dragon = Reach::new(DIAGONAL, STRAIGHT);
    let horse = Reach::new(STRAIGHT, DIAGONAL);
    AttackTable::new(
        &SHOGI,
        &[
            king, rook, bishop, gold, silver, knight, lance, pawn, dragon, horse, gold, gold, gold,
            gold,
        ],
    )
};
