//! The rules of Dōbutsu shōgi, Madoka Kitao's small shogi: lion, giraffe, elephant and chick.
//!
//! A game ends when a lion is taken. Winning by walking the lion to the far rank is left out.

use sashite::{Coordinate, Piece, Position, Qi, Side, epin};

// The macros below reach `sashite` through this, so their users need not depend on it.
#[doc(hidden)]
pub use sashite as __sashite;

/// A position of this game, from its four ranks and then its hands and styles.
///
/// ```
/// let position = dobutsu::position!("gle" / "1C1" / "3" / "ELG", "C/ d/D");
/// assert_eq!(dobutsu::Game::new(&position).moves().len(), 5);
/// ```
#[macro_export]
macro_rules! position {
    ($top:literal $(/ $rank:literal)+, $rest:expr) => {
        $crate::__sashite::feen!(
            concat!($top, $("/", $rank,)+ " ", $rest),
            shape = [4, 3],
            pieces = "LGEC",
            hand = "GEC",
        )
    };
}

/// A piece without quotes, such as `animal!(+C)`, as a value or a pattern.
#[macro_export]
macro_rules! animal {
    ($($piece:tt)+) => {
        $crate::__sashite::epin!(concat!($(stringify!($piece)),+))
    };
}

/// A square without quotes, such as `square!(b2)`, as a value or a pattern.
#[macro_export]
macro_rules! square {
    ($square:ident) => {
        $crate::__sashite::cell!(stringify!($square))
    };
}

/// Where every game begins.
pub const START: Position = position!("gle" / "1c1" / "1C1" / "ELG", "/ D/d");

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// From one square to the next.
    Step(Coordinate, Coordinate),
    /// From the hand to an empty square.
    Drop(Piece, Coordinate),
}

/// The steps of a piece in files and ranks, as its own player sees them.
const fn steps(piece: Piece) -> &'static [[i8; 2]] {
    match piece.with_side(Side::First) {
        epin!("L") => &[[-1, 1], [0, 1], [1, 1], [-1, 0], [1, 0], [-1, -1], [0, -1], [1, -1]],
        epin!("G") => &[[0, 1], [-1, 0], [1, 0], [0, -1]],
        epin!("E") => &[[-1, 1], [1, 1], [-1, -1], [1, -1]],
        epin!("C") => &[[0, 1]],
        epin!("+C") => &[[-1, 1], [0, 1], [1, 1], [-1, 0], [1, 0], [0, -1]],
        _ => &[],
    }
}

/// A position that can be played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Qi);

impl Game {
    /// The game at a position from [`position!`].
    pub fn new(position: &Position) -> Self {
        Self(Qi::try_from(position).expect("twelve squares hold all the animals"))
    }

    /// Every move of the side to move: none, if its lion has been taken.
    pub fn moves(&self) -> Vec<Move> {
        let (qi, side) = (&self.0, self.0.turn());
        if !qi.board().contains(&Some(epin!("L").with_side(side))) {
            return Vec::new();
        }
        let forward = if side == Side::First { 1 } else { -1 };
        let open = |&to: &Coordinate| {
            qi.index_of(to).is_some() && qi.at(to).is_none_or(|piece| piece.side() != side)
        };
        let mut moves = Vec::new();
        for square in (0..).map_while(|index| qi.coordinate_of(index)) {
            match qi.at(square) {
                None => moves.extend(qi.hand(side).keys().map(|&piece| Move::Drop(piece, square))),
                Some(&piece) if piece.side() == side => {
                    let targets = steps(piece)
                        .iter()
                        .filter_map(|&[file, rank]| square.offset(&[file, rank * forward]));
                    moves.extend(targets.filter(open).map(|to| Move::Step(square, to)));
                }
                Some(_) => {}
            }
        }
        moves
    }

    /// The game after `chosen`, if that is one of its [`moves`](Self::moves).
    pub fn play(&self, chosen: Move) -> Option<Self> {
        if !self.moves().contains(&chosen) {
            return None;
        }
        let (qi, side) = (&self.0, self.0.turn());
        let next = match chosen {
            Move::Drop(piece, to) => qi
                .hand_diff(side, [(piece, -1)])
                .ok()?
                .board_diff([(qi.index_of(to)?, Some(piece))]),
            Move::Step(from, to) => {
                let arrives = match (*qi.at(from)?, to.rank()?) {
                    (chick @ epin!("C"), 3) | (chick @ epin!("c"), 0) => chick.enhance(),
                    (piece, _) => piece,
                };
                let taken = qi.at(to).map(|piece| (piece.normalize().flip(), 1));
                let moved =
                    qi.board_diff([(qi.index_of(from)?, None), (qi.index_of(to)?, Some(arrives))]);
                moved.ok()?.hand_diff(side, taken)
            }
        };
        Some(Self(next.ok()?.toggle()))
    }

    /// The number of ways to play `depth` moves.
    pub fn perft(&self, depth: u32) -> usize {
        if depth == 0 {
            return 1;
        }
        self.moves()
            .into_iter()
            .filter_map(|chosen| self.play(chosen))
            .map(|next| next.perft(depth - 1))
            .sum()
    }
}
