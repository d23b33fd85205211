//! Chess and Chess960.

use crate::layout::{Setup, empty_board};
use crate::value::{Dialect, Game, Kind, Piece, Side};

const fn kind(name: &'static str, letter: u8) -> Kind {
    Kind { name, piece: Piece::plain(letter), in_hand: false }
}

const KINDS: &[Kind] = &[
    kind("king", b'K'),
    kind("queen", b'Q'),
    kind("rook", b'R'),
    kind("bishop", b'B'),
    kind("knight", b'N'),
    kind("pawn", b'P'),
];

/// Chess, in FEN.
pub static CHESS: Game = Game {
    name: "FEN",
    board: &empty_board::<73>(SIZE),
    style: b'C',
    kinds: KINDS,
    dialect: &Dialect::CHESS,
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
    alphabet: Game::alphabet(KINDS),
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
pub(crate) fn mark_unmoved_pawns(setup: &mut Setup) {
    for side in Side::ALL {
        let pawn = Piece::plain(b'P').with_side(side);
        for square in &mut setup.squares()[index(0, rank_of(side, 1))..][..SIZE] {
            *square = if *square == pawn.byte() { pawn.enhance().byte() } else { *square };
        }
    }
}
