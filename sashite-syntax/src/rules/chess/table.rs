//! The table of chess, which also serves Chess960, and the layout of its board.

use crate::board::{HEADER_LEN, empty_board};
use crate::game::{
    Game, KindSpec, LookupTables, Notation, PositionBuf, SideLimits, Spelling, SquareNaming,
};
use crate::rules::attacks::{
    AHEAD_DIAGONAL, AttackTable, DIAGONAL, JUMPS, NOWHERE, Reach, STRAIGHT,
};
use crate::token::{Piece, Side, State};

/// The number of ranks, and of files.
pub(crate) const SIZE: usize = 8;
pub(crate) const SQUARE_COUNT: usize = SIZE * SIZE;
/// The bytes of an empty board: a header, and one for each square.
pub(crate) const BOARD_LEN: usize = HEADER_LEN + SQUARE_COUNT;

/// The byte of each square.
pub(crate) type ChessSquares = [u8; SQUARE_COUNT];

// These are indices into `KINDS`.
pub(crate) const ROOK: usize = 2;
pub(crate) const BISHOP: usize = 3;
pub(crate) const PAWN: usize = 5;

/// A kind that a pawn can promote to. A side starts with `max` of it, and any more count as pawns.
const fn officer(name: &'static str, spellings: &'static [Spelling], max: u32) -> KindSpec {
    KindSpec {
        from: Some(PAWN as u8),
        ..KindSpec::new(name, spellings, SideLimits { max: Some(max), ..SideLimits::NONE })
    }
}

/// The kinds of piece, with the limits that a position must keep.
pub(crate) const KINDS: &[KindSpec] = &[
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

/// The number of `PieceId`s, with the 0 of an empty square.
pub(crate) const ID_COUNT: usize = 1 + 2 * KINDS.len();

/// Chess, in FEN.
pub static CHESS: Game = Game {
    name: "chess",
    board: &empty_board::<BOARD_LEN>(SIZE),
    size: [SIZE as u16; 2],
    styles: "C",
    kinds: KINDS,
    notation: Notation::Chess,
    naming: SquareNaming::Cell,
    has_wall: false,
    start: Some("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"),
    moves: None,
    forbidden: &Game::forbid_ranks::<{ SQUARE_COUNT * Game::forbidden_row(KINDS.len()) }>(
        SIZE,
        &[(PAWN, 0), (PAWN, 7)],
    ),
    // In chess, `+` and `-` record rights such as castling. They do not change a piece's kind.
    tables: LookupTables::of(KINDS).ignoring_states(),
};

/// The usual first board, with its marks.
pub(crate) const START_SQUARES: ChessSquares = {
    let mut squares = [0; SQUARE_COUNT];
    let mut file = 0;
    while file < SIZE as u8 {
        let letter = b"RNBQKBNR"[file as usize];
        let state = if let b'R' | b'K' = letter { State::Enhanced } else { State::Normal };
        let officer = Piece::plain(letter).with_state(state);
        let pawn = Piece::plain(b'P').enhance();
        squares[index(file, 0)] = officer.byte();
        squares[index(file, 1)] = pawn.byte();
        squares[index(file, 6)] = pawn.flip().byte();
        squares[index(file, 7)] = officer.flip().byte();
        file += 1;
    }
    squares
};

/// How each of `KINDS` attacks.
pub(crate) static CHESS_ATTACKS: AttackTable = {
    let king = Reach::new(STRAIGHT | DIAGONAL, NOWHERE);
    let queen = Reach::new(NOWHERE, STRAIGHT | DIAGONAL);
    let rook = Reach::new(NOWHERE, STRAIGHT);
    let bishop = Reach::new(NOWHERE, DIAGONAL);
    let knight = Reach::new(JUMPS, NOWHERE);
    let pawn = Reach::new(AHEAD_DIAGONAL, NOWHERE);
    AttackTable::new(&CHESS, &[king, queen, rook, bishop, knight, pawn])
};

/// The index of a square, by its zero-based file and rank. The top rank is stored first.
pub(crate) const fn index(file: u8, rank: u8) -> usize {
    (SIZE - 1 - rank as usize) * SIZE + file as usize
}

/// The board's zero-based rank that lies `rank` steps ahead of the back rank of `side`.
pub(crate) const fn rank_of(side: Side, rank: u8) -> u8 {
    match side {
        Side::First => rank,
        Side::Second => SIZE as u8 - 1 - rank,
    }
}

/// Puts `+` on each pawn that is on its starting rank, and so may still advance two squares.
#[inline]
pub(crate) fn mark_unmoved_pawns(buffer: &mut PositionBuf) {
    const UNMOVED_PAWNS: [u8; 2] = of_each_side(Piece::plain(b'P').enhance());
    for side in Side::ALL {
        let (pawn, unmoved) = (PAWNS[side as usize], UNMOVED_PAWNS[side as usize]);
        let rank_start = index(0, rank_of(side, 1));
        for square in &mut buffer.squares()[rank_start..][..SIZE] {
            // Every square is written, so that the optimiser can do the whole rank with no branch.
            *square = if *square == pawn { unmoved } else { *square };
        }
    }
}

/// The byte of each side's pawn, with no mark.
pub(crate) const PAWNS: [u8; 2] = of_each_side(Piece::plain(b'P'));

/// The bytes of `piece` as White's and as Black's. Macros run unoptimised, so they are kept in constants.
pub(crate) const fn of_each_side(piece: Piece) -> [u8; 2] {
    [piece.with_side(Side::First).byte(), piece.with_side(Side::Second).byte()]
}
