//! The directions in which a piece may attack.

use crate::token::Side;

/// Steps of files and rows, where rows count from the top. The first [`LINES`] are the lines,
/// clockwise from straight up, and the others are a knight's jumps, clockwise too.
#[rustfmt::skip]
pub(crate) const DIRECTIONS: [[i8; 2]; 16] = [
    [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1],
    [-1, -2], [1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1],
];

/// The number of directions along which a piece can slide.
pub(crate) const LINES: usize = 8;

/// Opposite directions are four places apart in their half of the list, so flipping this bit of a
/// direction's index reverses it.
pub(crate) const OPPOSITE: usize = 4;

// Sets of directions, with a bit for each, as the first player sees them.
pub(crate) const NOWHERE: u16 = 0;
pub(crate) const AHEAD: u16 = 0b0000_0001;
pub(crate) const AHEAD_DIAGONAL: u16 = 0b1000_0010;
pub(crate) const STRAIGHT: u16 = 0b0101_0101;
pub(crate) const DIAGONAL: u16 = 0b1010_1010;
pub(crate) const JUMPS: u16 = 0xFF00;
pub(crate) const JUMPS_AHEAD: u16 = 0x0300;

/// Where a piece attacks, as two sets of directions.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The directions in which it attacks the first square.
    pub(crate) near: u16,
    /// The directions in which it also attacks the squares beyond.
    pub(crate) far: u16,
}

impl Reach {
    pub(crate) const NONE: Self = Self::new(NOWHERE, NOWHERE);

    /// That of a piece that `steps` one square in some directions, and `slides` in others.
    pub(crate) const fn new(steps: u16, slides: u16) -> Self {
        Self { near: steps | slides, far: slides }
    }

    /// The first player's reach, turned round if `side` is the second.
    pub(crate) const fn for_side(self, side: Side) -> Self {
        match side {
            Side::First => self,
            Side::Second => Self { near: reversed(self.near), far: reversed(self.far) },
        }
    }
}

/// The opposite of each direction in a set. Those are four bits apart, so the halves of each byte
/// change places.
const fn reversed(directions: u16) -> u16 {
    (directions & 0x0F0F) << 4 | (directions & 0xF0F0) >> 4
}
