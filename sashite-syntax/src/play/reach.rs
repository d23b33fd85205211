//! The directions in which each piece of chess and shogi attacks.

use crate::value::{BuiltIn, Piece, Side, State};

/// Steps of files and rows, where rows count from the top. The first [`LINES`] are the lines,
/// clockwise from straight up, and the others are a knight's jumps, clockwise too.
#[rustfmt::skip]
pub(super) const DIRECTIONS: [[i8; 2]; 16] = [
    [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1],
    [-1, -2], [1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1],
];

/// The number of directions along which a piece can slide.
pub(super) const LINES: usize = 8;

/// Opposite directions are four places apart in their half of the list, so flipping this bit of a
/// direction's index reverses it.
pub(super) const OPPOSITE: usize = 4;

// Sets of directions, with a bit for each, as the first player sees them.
const NOWHERE: u16 = 0;
const AHEAD: u16 = 0b0000_0001;
const AHEAD_DIAGONAL: u16 = 0b1000_0010;
const STRAIGHT: u16 = 0b0101_0101;
const DIAGONAL: u16 = 0b1010_1010;
const JUMPS: u16 = 0xFF00;
const JUMPS_AHEAD: u16 = 0x0300;
const GOLD: u16 = STRAIGHT | AHEAD_DIAGONAL;

/// Where a piece attacks, as two sets of directions.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The directions in which it attacks the first square.
    pub(super) near: u16,
    /// The directions in which it also attacks the squares beyond.
    pub(super) far: u16,
}

impl Reach {
    pub(super) const NONE: Self = Self::new(NOWHERE, NOWHERE);

    const fn new(steps: u16, slides: u16) -> Self {
        Self { near: steps | slides, far: slides }
    }

    pub(super) const fn of(game: BuiltIn, piece: Piece) -> Self {
        let reach = match game {
            BuiltIn::Chess => Self::in_chess(piece),
            BuiltIn::Shogi => Self::in_shogi(piece),
        };
        match piece.side() {
            Side::First => reach,
            Side::Second => Self { near: reversed(reach.near), far: reversed(reach.far) },
        }
    }

    const fn in_chess(piece: Piece) -> Self {
        match piece.letter() {
            'K' => Self::new(STRAIGHT | DIAGONAL, NOWHERE),
            'Q' => Self::new(NOWHERE, STRAIGHT | DIAGONAL),
            'R' => Self::new(NOWHERE, STRAIGHT),
            'B' => Self::new(NOWHERE, DIAGONAL),
            'N' => Self::new(JUMPS, NOWHERE),
            _ => Self::new(AHEAD_DIAGONAL, NOWHERE),
        }
    }

    const fn in_shogi(piece: Piece) -> Self {
        let promoted = matches!(piece.state(), State::Enhanced);
        match piece.letter() {
            'K' => Self::new(STRAIGHT | DIAGONAL, NOWHERE),
            'R' if promoted => Self::new(DIAGONAL, STRAIGHT),
            'B' if promoted => Self::new(STRAIGHT, DIAGONAL),
            _ if promoted => Self::new(GOLD, NOWHERE),
            'R' => Self::new(NOWHERE, STRAIGHT),
            'B' => Self::new(NOWHERE, DIAGONAL),
            'S' => Self::new(AHEAD | DIAGONAL, NOWHERE),
            'N' => Self::new(JUMPS_AHEAD, NOWHERE),
            'L' => Self::new(NOWHERE, AHEAD),
            'P' => Self::new(AHEAD, NOWHERE),
            _ => Self::new(GOLD, NOWHERE),
        }
    }
}

/// The opposite of each direction in a set. Those are four bits apart, so the halves of each byte
/// change places.
const fn reversed(directions: u16) -> u16 {
    (directions & 0x0F0F) << 4 | (directions & 0xF0F0) >> 4
}
