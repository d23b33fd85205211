//! The rules of xiangqi, or Chinese chess. Red is the first player, and is written in upper case.
//!
//! ```
//! use xiangqi::{Move, START, piece, square};
//!
//! let next = START.play(Move { from: square!("h3"), to: square!("e3") }).unwrap();
//!
//! assert_eq!(next.get(square!("e3")), Some(piece!("C")));
//! assert_eq!(next.opening(), Some("Central Cannon"));
//! assert_eq!(next.moves().len(), 45);
//! ```
//!
//! A [`Position`] has no history, so the bans on perpetual check and chase are left out.

mod declaration;
mod moves;
mod openings;
mod reach;
mod threats;

// With these, users of this crate need not depend on `sashite`.
pub use sashite::{Book, Side};

pub use crate::declaration::xiangqi::*;
pub use crate::moves::Move;
pub use crate::openings::OPENINGS;

/// Where every game begins.
pub const START: Position =
    position!("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1");
