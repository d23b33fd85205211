//! Shogi.

use crate::layout::empty_board;
use crate::value::{Dialect, Game, Kind, Piece};

const fn held(name: &'static str, letter: u8) -> Kind {
    Kind { name, piece: Piece::plain(letter), in_hand: true }
}

const fn promoted(name: &'static str, letter: u8) -> Kind {
    Kind { name, piece: Piece::plain(letter).enhance(), in_hand: false }
}

/// In the order in which SFEN writes a hand.
const KINDS: &[Kind] = &[
    Kind { in_hand: false, ..held("king", b'K') },
    held("rook", b'R'),
    held("bishop", b'B'),
    held("gold", b'G'),
    held("silver", b'S'),
    held("knight", b'N'),
    held("lance", b'L'),
    held("pawn", b'P'),
    promoted("dragon", b'R'),
    promoted("horse", b'B'),
    promoted("promoted silver", b'S'),
    promoted("promoted knight", b'N'),
    promoted("promoted lance", b'L'),
    promoted("tokin", b'P'),
];

/// Shogi, in SFEN.
pub static SHOGI: Game = Game {
    name: "SFEN",
    board: &empty_board::<90>(9),
    style: b'S',
    kinds: KINDS,
    dialect: &Dialect::SFEN,
    start: "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b",
    alphabet: Game::alphabet(KINDS),
};
