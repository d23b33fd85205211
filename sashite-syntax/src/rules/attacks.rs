//! The directions in which a piece attacks, and whether it attacks a square.
//!
//! The loops are plain `while`s because macros run them unoptimised, where every call costs.

use super::error::BadMove;
use crate::game::{Game, KindSpec, LookupTables, PieceId, SquareName};
use crate::token::{Coordinate, Piece, Side};

/// Steps of files and rows, where rows count from the top. The first [`LINES`] are the lines,
/// clockwise from straight up, and the others are a knight's jumps, clockwise too.
#[rustfmt::skip]
const DIRECTIONS: [[i8; 2]; 16] = [
    [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1],
    [-1, -2], [1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1],
];

/// The number of directions along which a piece can slide.
const LINES: usize = 8;

/// Opposite directions are four places apart in their half of the list, so flipping this bit of a
/// direction's index reverses it.
const OPPOSITE: usize = 4;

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
    const fn for_side(self, side: Side) -> Self {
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

/// The squares of shogi, which has the larger board.
const MOST_SQUARES: usize = 81;
const DIRECTION_COUNT: usize = DIRECTIONS.len();

/// The low bits of a square's byte hold the piece's state. Shifting them out leaves its letter and
/// its side.
pub(crate) const STATE_BITS: u32 = 2;

/// How the pieces of one game attack, on its square board.
pub(crate) struct AttackTable {
    pub(crate) game: &'static Game,
    /// The number of ranks, and of files.
    size: usize,
    /// By side, and by a square's byte. The other side's pieces reach nothing.
    reach: [[Reach; 256]; 2],
    /// For each square and direction, the number of steps that stay on the board. It is at most 1
    /// for a jump.
    room: [[u8; DIRECTION_COUNT]; MOST_SQUARES],
    /// For each direction, what one step adds to a square's index.
    steps: [isize; DIRECTION_COUNT],
}

/// A piece that attacks a square.
#[derive(Clone, Copy)]
pub(crate) struct Attacker {
    pub(crate) from: usize,
    /// The direction in which it stands, seen from that square.
    direction: usize,
}

impl AttackTable {
    /// `reach_of_kind` has the first player's reach for each of the game's kinds, in their order.
    pub(crate) const fn new(game: &'static Game, reach_of_kind: &[Reach]) -> Self {
        let size = game.size[0] as usize;
        let mut reach = [[Reach::NONE; 256]; 2];
        // No piece has a higher byte than a plain `z`, and the byte 0 is no piece.
        let mut byte = Piece::plain(b'z').byte();
        while let Some(piece) = Piece::from_bytes(byte, 0) {
            let id = game.tables.id_by_byte[byte as usize];
            if id != LookupTables::UNKNOWN {
                let side = piece.side();
                reach[side as usize][byte as usize] =
                    reach_of_kind[PieceId(id).kind()].for_side(side);
            }
            byte -= 1;
        }

        let mut room = [[0; DIRECTION_COUNT]; MOST_SQUARES];
        let mut steps = [0; DIRECTION_COUNT];
        let mut direction = 0;
        while direction < DIRECTION_COUNT {
            let [files, rows] = DIRECTIONS[direction];
            steps[direction] = rows as isize * size as isize + files as isize;
            let mut index = 0;
            while index < size * size {
                room[index][direction] = steps_to_edge(size, index, direction);
                index += 1;
            }
            direction += 1;
        }
        Self { game, size, reach, room, steps }
    }

    /// The first of `by`'s pieces that attacks `target`, or the next one `after` another.
    ///
    /// It looks outwards from the target, and asks the first piece in each direction whether it
    /// attacks back along that line.
    pub(crate) fn attacker(
        &self,
        squares: &[u8],
        target: usize,
        by: Side,
        after: Option<Attacker>,
    ) -> Option<Attacker> {
        let mut direction = if let Some(previous) = after { previous.direction + 1 } else { 0 };
        while direction < DIRECTION_COUNT {
            if let found @ Some(_) = self.attacker_along(squares, target, by, direction) {
                return found;
            }
            direction += 1;
        }
        None
    }

    /// The piece of `by`'s that attacks `target` from one direction.
    #[inline]
    const fn attacker_along(
        &self,
        squares: &[u8],
        target: usize,
        by: Side,
        direction: usize,
    ) -> Option<Attacker> {
        let mut from = target;
        let mut distance = 0;
        while distance < self.room[target][direction] {
            from = (from as isize + self.steps[direction]) as usize;
            distance += 1;
            if squares[from] != 0 {
                let Reach { near, far } = self.reach[by as usize][squares[from] as usize];
                let directions = if distance == 1 { near } else { far };
                let attacks_back = directions >> (direction ^ OPPOSITE) & 1 == 1;
                return if attacks_back { Some(Attacker { from, direction }) } else { None };
            }
        }
        None
    }

    /// A bit for each square from which `side`'s `piece` attacks `target` on an empty board, which
    /// must have at most 64 squares.
    pub(crate) const fn origins(&self, side: Side, piece: u8, target: usize) -> u64 {
        // Seen from the target, every direction is reversed.
        let Reach { near, far } = self.reach[side as usize][piece as usize].for_side(Side::Second);
        let mut origins = 0;
        let mut untried = near;
        while untried != 0 {
            let direction = untried.trailing_zeros() as usize;
            let slides = far >> direction & 1 == 1;
            let mut steps_left = self.room[target][direction];
            let mut from = target;
            while steps_left > 0 {
                from = (from as isize + self.steps[direction]) as usize;
                origins |= 1 << from;
                steps_left = if slides { steps_left - 1 } else { 0 };
            }
            // This clears the lowest bit, which is the direction just tried.
            untried &= untried - 1;
        }
        origins
    }

    /// Checks that `side`'s piece on `from` attacks `to`.
    pub(crate) fn check_path(
        &self,
        squares: &[u8],
        side: Side,
        from: usize,
        to: usize,
    ) -> Result<(), BadMove> {
        let Reach { near, far } = self.reach[side as usize][squares[from] as usize];
        let mut untried = near;
        while untried != 0 {
            let direction = untried.trailing_zeros() as usize;
            let slides = far >> direction & 1 == 1;
            let mut steps_left = self.room[from][direction];
            let mut index = from;
            let mut blocker = None;
            while steps_left > 0 {
                index = (index as isize + self.steps[direction]) as usize;
                match blocker {
                    None if index == to => return Ok(()),
                    Some(by) if index == to => return Err(self.blocked(squares[from], from, by)),
                    None if squares[index] != 0 => blocker = Some(index),
                    _ => {}
                }
                steps_left = if slides { steps_left - 1 } else { 0 };
            }
            // This clears the lowest bit, which is the direction just tried.
            untried &= untried - 1;
        }
        Err(self.cannot_reach(squares[from], from, to))
    }

    /// Refuses a move of `side` onto one of its own pieces.
    #[inline]
    pub(crate) fn check_target(
        &self,
        squares: &[u8],
        side: Side,
        to: usize,
    ) -> Result<(), BadMove> {
        if self.owns(side, squares[to]) {
            Err(self.own_piece(side, squares[to], to))
        } else {
            Ok(())
        }
    }

    /// Refuses a board on which the king of `side` is attacked.
    pub(crate) fn check_king(&self, squares: &[u8], side: Side) -> Result<(), BadMove> {
        let Some(king) = self.king(squares, side) else { return Ok(()) };
        let Some(Attacker { from, .. }) = self.attacker(squares, king, side.flip(), None) else {
            return Ok(());
        };
        Err(self.leaves_check(squares[from], from))
    }

    /// The squares next to `index`.
    pub(crate) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let open = (0..LINES).filter(move |&direction| self.room[index][direction] > 0);
        open.map(move |direction| index.wrapping_add_signed(self.steps[direction]))
    }

    /// The squares from `target` to its attacker, without the former and with the latter.
    pub(crate) fn line_to(&self, target: usize, attacker: Attacker) -> impl Iterator<Item = usize> {
        let step = self.steps[attacker.direction];
        let distance = (attacker.from as isize - target as isize) / step;
        (1..=distance).map(move |steps| target.wrapping_add_signed(steps * step))
    }

    /// Whether a square's byte is a piece of `side`.
    pub(crate) const fn owns(&self, side: Side, byte: u8) -> bool {
        self.reach[side as usize][byte as usize].near != 0
    }

    /// Where the king of `side` stands, if it has one.
    pub(crate) fn king(&self, squares: &[u8], side: Side) -> Option<usize> {
        const KINGS: [u8; 2] = [Piece::plain(b'K').byte(), Piece::plain(b'k').byte()];
        let king = KINGS[side as usize] >> STATE_BITS;
        let last = self.size * self.size - 1;
        let mut step = 0;
        while step <= last {
            // The search starts at the side's own end of the board, where a king usually is.
            let index = if let Side::First = side { last - step } else { step };
            if squares[index] >> STATE_BITS == king {
                return Some(index);
            }
            step += 1;
        }
        None
    }
}

/// The parts that messages are made of.
impl AttackTable {
    pub(crate) const fn id(&self, byte: u8) -> PieceId {
        PieceId(self.game.tables.id_by_byte[byte as usize])
    }

    pub(crate) const fn kind(&self, byte: u8) -> &'static KindSpec {
        &self.game.kinds[self.id(byte).kind()]
    }

    pub(crate) const fn coordinate(&self, index: usize) -> Coordinate {
        let file = index % self.size;
        let rank = self.size - 1 - index / self.size;
        Coordinate::flat(file as u8, rank as u8)
    }

    #[cold]
    pub(crate) const fn name(&self, index: usize) -> SquareName {
        self.game.square_name(self.coordinate(index))
    }

    #[cold]
    fn own_piece(&self, side: Side, piece: u8, to: usize) -> BadMove {
        BadMove::OwnPiece {
            player: self.game.player(side),
            kind: self.kind(piece),
            to: self.name(to),
        }
    }

    #[cold]
    pub(crate) const fn leaves_check(&self, attacker: u8, from: usize) -> BadMove {
        BadMove::LeavesCheck { attacker: self.kind(attacker), from: self.name(from) }
    }

    #[cold]
    pub(crate) const fn blocked(&self, mover: u8, from: usize, by: usize) -> BadMove {
        BadMove::Blocked { kind: self.kind(mover), from: self.name(from), by: self.name(by) }
    }

    #[cold]
    pub(crate) const fn cannot_reach(&self, mover: u8, from: usize, to: usize) -> BadMove {
        BadMove::CannotReach { kind: self.kind(mover), from: self.name(from), to: self.name(to) }
    }
}

const fn steps_to_edge(size: usize, index: usize, direction: usize) -> u8 {
    let [files, rows] = DIRECTIONS[direction];
    let most = if direction < LINES { size as u8 } else { 1 };
    let mut file = (index % size) as i8 + files;
    let mut row = (index / size) as i8 + rows;
    let mut steps = 0;
    while steps < most && 0 <= file && file < size as i8 && 0 <= row && row < size as i8 {
        steps += 1;
        file += files;
        row += rows;
    }
    steps
}
