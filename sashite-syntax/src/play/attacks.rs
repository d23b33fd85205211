//! The one question: whether this piece attacks that square.
//!
//! The loops are plain `while`s because macros run them unoptimised, where every call costs.

use super::cell;
use crate::error::BadMove;
use crate::game::{CHESS, SHOGI};
use crate::value::{Game, Piece, Side, State};

/// Files and rows, where rows count from the top. The first eight are lines, and the others a
/// knight's jumps. Flipping bit 2 of an index gives the opposite direction.
#[rustfmt::skip]
const DIRECTIONS: [[i8; 2]; 16] = [
    [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1],
    [-1, -2], [1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1],
];

// Sets of directions, as the first player sees them.
const AHEAD: u16 = 0b0000_0001;
const AHEAD_DIAGONAL: u16 = 0b1000_0010;
const STRAIGHT: u16 = 0b0101_0101;
const DIAGONAL: u16 = 0b1010_1010;
const JUMPS: u16 = 0xFF00;
const JUMPS_AHEAD: u16 = 0x0300;
const GOLD: u16 = STRAIGHT | AHEAD_DIAGONAL;

/// The directions in which a piece attacks at all, and those in which it slides.
#[derive(Clone, Copy)]
struct Reach {
    near: u16,
    far: u16,
}

const fn reach(steps: u16, slides: u16) -> Reach {
    Reach { near: steps | slides, far: slides }
}

const fn chess_reach(piece: Piece) -> Reach {
    match piece.letter() {
        'K' => reach(STRAIGHT | DIAGONAL, 0),
        'Q' => reach(0, STRAIGHT | DIAGONAL),
        'R' => reach(0, STRAIGHT),
        'B' => reach(0, DIAGONAL),
        'N' => reach(JUMPS, 0),
        _ => reach(AHEAD_DIAGONAL, 0),
    }
}

const fn shogi_reach(piece: Piece) -> Reach {
    match (piece.letter(), matches!(piece.state(), State::Enhanced)) {
        ('K', _) => reach(STRAIGHT | DIAGONAL, 0),
        ('R', promoted) => reach(promoted as u16 * DIAGONAL, STRAIGHT),
        ('B', promoted) => reach(promoted as u16 * STRAIGHT, DIAGONAL),
        ('S', false) => reach(AHEAD | DIAGONAL, 0),
        ('N', false) => reach(JUMPS_AHEAD, 0),
        ('L', false) => reach(0, AHEAD),
        ('P', false) => reach(AHEAD, 0),
        _ => reach(GOLD, 0),
    }
}

/// The same directions, as the opponent sees them.
const fn turned(directions: u16) -> u16 {
    (directions & 0x0F0F) << 4 | (directions & 0xF0F0) >> 4
}

/// How the pieces of one game attack, on its square board.
pub(super) struct AttackTable {
    pub(super) game: &'static Game,
    size: usize,
    /// By side, and by a square's byte. The other side's pieces reach nothing.
    reach: [[Reach; 256]; 2],
    /// For each square and direction, the number of steps that stay on the board, or 1 jump.
    room: [[u8; 16]; 81],
    /// For each direction, what a step adds to an index.
    steps: [isize; 16],
}

pub(super) static CHESS_ATTACKS: AttackTable = AttackTable::new(&CHESS, 8);
pub(super) static SHOGI_ATTACKS: AttackTable = AttackTable::new(&SHOGI, 9);

/// A piece that attacks a square, and the direction in which it was found.
#[derive(Clone, Copy)]
pub(super) struct Attacker {
    pub(super) from: usize,
    direction: usize,
}

impl AttackTable {
    const fn new(game: &'static Game, size: usize) -> Self {
        let mut army = Self {
            game,
            size,
            reach: [[reach(0, 0); 256]; 2],
            room: [[0; 16]; 81],
            steps: [0; 16],
        };
        let mut byte = Piece::plain(b'z').byte();
        while let Some(piece) = Piece::from_bytes(byte, 0) {
            let Reach { near, far } =
                if size == 8 { chess_reach(piece) } else { shogi_reach(piece) };
            army.reach[piece.side() as usize][byte as usize] = match piece.side() {
                Side::First => Reach { near, far },
                Side::Second => Reach { near: turned(near), far: turned(far) },
            };
            byte -= 1;
        }
        let mut place = 0;
        while place < size * size * 16 {
            let (index, direction) = (place / 16, place % 16);
            let [files, rows] = DIRECTIONS[direction];
            army.steps[direction] = rows as isize * size as isize + files as isize;
            let (mut file, mut row) = ((index % size) as i8 + files, (index / size) as i8 + rows);
            while (file as usize) < size && (row as usize) < size {
                army.room[index][direction] += 1;
                if direction >= 8 {
                    break;
                }
                (file, row) = (file + files, row + rows);
            }
            place += 1;
        }
        army
    }

    /// The first of `by`'s pieces that attacks `target`, or the next one `after` another.
    pub(super) fn attacker(
        &self,
        squares: &[u8],
        target: usize,
        by: Side,
        after: Option<Attacker>,
    ) -> Option<Attacker> {
        let (reach, room) = (&self.reach[by as usize], &self.room[target]);
        let mut direction = if let Some(previous) = after { previous.direction + 1 } else { 0 };
        while direction < 16 {
            let (mut from, mut distance, most) = (target, 0, room[direction]);
            while distance < most {
                from = (from as isize + self.steps[direction]) as usize;
                distance += 1;
                if squares[from] != 0 {
                    let Reach { near, far } = reach[squares[from] as usize];
                    if (if distance == 1 { near } else { far }) >> (direction ^ 4) & 1 == 1 {
                        return Some(Attacker { from, direction });
                    }
                    break;
                }
            }
            direction += 1;
        }
        None
    }

    /// Whether `side`'s piece on `from` attacks `to`, and if not, why.
    pub(super) fn path(
        &self,
        squares: &[u8],
        side: Side,
        from: usize,
        to: usize,
    ) -> Result<(), BadMove> {
        let Reach { near, far } = self.reach[side as usize][squares[from] as usize];
        let (piece, at) = (|| cell(self.game, squares[from]), |index| self.game.coordinate(index));
        let mut untried = near;
        while untried != 0 {
            let direction = untried.trailing_zeros() as usize;
            let (mut index, mut left, mut blocker) = (from, self.room[from][direction], None);
            while left > 0 {
                index = (index as isize + self.steps[direction]) as usize;
                match blocker {
                    None if index == to => return Ok(()),
                    Some(by) if index == to => {
                        return Err(BadMove::Blocked {
                            piece: piece(),
                            from: at(from),
                            by: at(by),
                        });
                    }
                    None if squares[index] != 0 => blocker = Some(index),
                    _ => {}
                }
                left = if far >> direction & 1 == 1 { left - 1 } else { 0 };
            }
            untried &= untried - 1;
        }
        Err(BadMove::CannotReach { piece: piece(), from: Some(at(from)), to: at(to) })
    }

    /// The squares next to `index`.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let open = (0..8).filter(move |&direction| self.room[index][direction] > 0);
        open.map(move |direction| index.wrapping_add_signed(self.steps[direction]))
    }

    pub(super) const fn owns(&self, side: Side, byte: u8) -> bool {
        self.reach[side as usize][byte as usize].near != 0
    }

    /// Where the king of `side` stands, if it has one.
    pub(super) fn king(&self, squares: &[u8], side: Side) -> Option<usize> {
        const KINGS: [u8; 2] = [Piece::plain(b'K').byte(), Piece::plain(b'k').byte()];
        let (king, last, mut step) =
            (kind_bits(KINGS[side as usize]), self.size * self.size - 1, 0);
        while step <= last {
            // From the side's own end of the board, where a king usually is.
            let index = if let Side::First = side { last - step } else { step };
            if squares[index] >> 2 == king {
                return Some(index);
            }
            step += 1;
        }
        None
    }

    /// Refuses a board on which the king of `side` is attacked.
    pub(super) fn check_king(&self, squares: &[u8], side: Side) -> Result<(), BadMove> {
        let Some(king) = self.king(squares, side) else { return Ok(()) };
        let Some(Attacker { from, .. }) = self.attacker(squares, king, side.flip(), None) else {
            return Ok(());
        };
        Err(BadMove::LeavesCheck {
            attacker: cell(self.game, squares[from]),
            from: self.game.coordinate(from),
        })
    }
}

/// The letter and side of a square's byte, without the state.
pub(super) const fn kind_bits(byte: u8) -> u8 {
    byte >> 2
}
