//! [`ShogiMove`], a move that a book of shogi gives, and the turning of the board.

use core::fmt;

use sashite_syntax::check;
use sashite_syntax::game::SmallPositionBuf;
use sashite_syntax::rules::EngineMove;

use super::entry::Entry;
use crate::{Coordinate, Piece, Sfen, Side};

/// The index of the last file, and of the last rank.
const LAST: u8 = 8;

/// A move of shogi. Those from a [`Book`](crate::Book) are legal.
///
/// ```
/// use sashite::{ShogiMove, epin, usi};
///
/// let step = ShogiMove::Step { from: usi!("8h"), to: usi!("2b"), promotes: true };
/// let drop = ShogiMove::Drop { piece: epin!("p"), to: usi!("5e") };
/// assert_eq!(format!("{step} {drop}"), "8h2b+ P*5e");
/// ```
///
/// `Display` writes USI, and `??` for a square that is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShogiMove {
    /// A piece goes from one square to another.
    Step {
        /// Where it stands.
        from: Coordinate,
        /// Where it goes.
        to: Coordinate,
        /// Whether it is promoted on the way.
        promotes: bool,
    },
    /// A piece is taken from the hand and put on the board.
    Drop {
        /// What it is, in the case of its side.
        piece: Piece,
        /// Where it is put.
        to: Coordinate,
    },
}

impl ShogiMove {
    /// The move of `entry` for the player whose `turn` it is. If the entry is the other player's,
    /// its board is the turned one.
    pub(super) fn of_entry(entry: Entry<Sfen>, turn: Side) -> Option<Self> {
        let is_turned = entry.value().turn() != turn;
        // USI counts files from the right and ranks from the top.
        let square = |file: u8, rank: u8| {
            let square = Coordinate::flat(b'9' - file, b'i' - rank);
            if is_turned { opposite(square) } else { square }
        };
        let text = entry.record().supplied_move()?;
        Some(match text.characters {
            [_, b'*', file, rank, _] => {
                let piece = Piece::parse(&text.as_str()[..1]).ok()?;
                Self::Drop { piece: piece.with_side(turn), to: square(file, rank) }
            }
            [from_file, from_rank, to_file, to_rank, sign] => Self::Step {
                from: square(from_file, from_rank),
                to: square(to_file, to_rank),
                promotes: sign == b'+',
            },
        })
    }
}

impl fmt::Display for ShogiMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let characters = match *self {
            Self::Step { from, to, promotes } => {
                let [from_file, from_rank] = name(from);
                let [to_file, to_rank] = name(to);
                [from_file, from_rank, to_file, to_rank, if promotes { b'+' } else { 0 }]
            }
            Self::Drop { piece, to } => {
                let [file, rank] = name(to);
                [piece.letter() as u8, b'*', file, rank, 0]
            }
        };
        f.pad(EngineMove { characters }.as_str())
    }
}

/// The two characters of a square's name in USI.
const fn name(square: Coordinate) -> [u8; 2] {
    match *square.indices() {
        [file @ 0..=LAST, rank @ 0..=LAST] => [b'9' - file, b'i' - rank],
        _ => *b"??",
    }
}

/// Where a square of the board is once the board has been turned.
fn opposite(square: Coordinate) -> Coordinate {
    Coordinate::flat(LAST - square.file(), LAST - square.indices()[1])
}

/// `position` with the colours swapped and the board turned, which is the same to play.
pub(super) fn turned(position: &Sfen) -> Option<SmallPositionBuf> {
    let pieces = position.pieces().map(|(square, piece)| (opposite(square), piece.flip()));
    let hands = Side::ALL.into_iter().flat_map(|side| position.position().hand(side).iter());
    let held = hands.map(|(piece, count)| (piece.flip(), count));
    let mut buffer = Sfen::EMPTY_BUFFER;
    check::shogi_from_parts(&mut buffer, pieces, position.turn().flip(), held).ok()?;
    Some(buffer)
}
