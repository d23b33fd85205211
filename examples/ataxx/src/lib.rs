//! The rules of ataxx. The first player is `x`, the second is `o`, and `-` is a gap in the board.
//!
//! A stone either copies itself to a square next to it, which is written as that square alone, or
//! jumps two squares away. Either way, it turns over the opponent's stones around its new square.
//!
//! ```
//! use ataxx::{Position, mv, position};
//!
//! let next = Position::START.play(mv!("g2")).unwrap();
//!
//! assert_eq!(next, position!("x5o/7/7/7/7/6x/o5x o 0 1"));
//! assert_eq!(next.moves().len(), 16);
//! ```
//!
//! A [`Position`] has no history, so the draw by repetition is left out.

mod outcome;
mod play;
mod sets;

// With this, users of this crate need not depend on `sashite`.
pub use sashite::{ErrorKind, ParseError, PositionError, Side};

pub use self::ataxx::*;
pub use crate::outcome::Outcome;

sashite::game! {
    #[game(shape = [7, 7], notation = plain, turn = ["x", "o"], wall = "-")]
    #[game(counters(halfmove_clock, move_number = 1), start = "x5o/7/7/7/7/7/o5x x 0 1")]
    #[game(moves, bitboards)]
    mod ataxx {
        /// What a piece is.
        pub enum Kind {
            /// The only piece.
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}
