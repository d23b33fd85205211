//! The moves that a book of chess or of shogi gives, and the picking of one by its weight.

use core::fmt;

use sashite_syntax::check;
use sashite_syntax::game::SmallPositionBuf;
use sashite_syntax::rules::{EngineMove, LegalChessMove, Referee};

use super::entry::Entry;
use crate::{Coordinate, Fen, Piece, Sfen, Side};

/// A legal move of chess, from a [`Polyglot`](crate::Polyglot) or a [`Book`](crate::Book).
///
/// ```
/// use sashite::{Book, Fen, cell, fen, include_fen};
///
/// static BOOK: Book<Fen> = include_fen!("books/book.pgn", plies);
///
/// let reply = BOOK.choose_move(&fen!("1. e4"), 0).unwrap();
/// assert_eq!((reply.from(), reply.to()), (cell!("e7"), cell!("e5")));
/// assert_eq!(reply.to_string(), "e7e5");
/// ```
///
/// `Display` writes UCI, with castling as `e1g1`. It writes castling as the king taking its rook,
/// `e1h1`, where the position has a right that only Chess960 allows, and always with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChessMove(pub(super) LegalChessMove);

impl ChessMove {
    pub(super) fn of_entry(entry: Entry<Fen>) -> Option<Self> {
        Referee::of(&entry.value().view()).legal_move(entry.record().supplied_move()?).map(Self)
    }

    /// Where the piece stands. In castling, that is the king.
    #[must_use]
    pub const fn from(self) -> Coordinate {
        self.0.from
    }

    /// Where the piece goes. In castling, that is the king's new square.
    #[must_use]
    pub const fn to(self) -> Coordinate {
        self.0.to
    }

    /// The piece that a pawn becomes, in the case of its side.
    #[must_use]
    pub const fn promotion(self) -> Option<Piece> {
        self.0.promotion
    }

    /// Where the rook stands, if the move is castling.
    #[must_use]
    pub const fn castling_rook(self) -> Option<Coordinate> {
        self.0.castling_rook
    }
}

impl fmt::Display for ChessMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if f.alternate() { self.0.chess960_text() } else { self.0.text };
        f.pad(text.as_str())
    }
}

impl fmt::Debug for ChessMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ChessMove").field(&self.0.text.as_str()).finish()
    }
}

/// The index of the last file, and of the last rank, in shogi.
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

/// One of `weighted`, each as likely as its weight says, unless no weight is above 0.
pub(super) fn pick<I>(
    mut weighted: impl Iterator<Item = (I, u64)> + Clone,
    random: u64,
) -> Option<I> {
    // Counts that a file gives may be of any size, so their sum needs a wider type.
    let total: u128 = weighted.clone().map(|(_, weight)| u128::from(weight)).sum();
    let ticket = u128::from(random).checked_rem(total)?;
    let mut tickets_so_far = 0;
    let (picked, _) = weighted.find(|&(_, weight)| {
        tickets_so_far += u128::from(weight);
        ticket < tickets_so_far
    })?;
    Some(picked)
}
