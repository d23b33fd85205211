//! The rules of xiangqi, or Chinese chess. Red is the first player, and is written in upper case.
//!
//! Squares and moves are named as in UCCI, the protocol of xiangqi engines: ranks count from 0.
//!
//! ```
//! use xiangqi::{Position, mv, piece, square};
//!
//! let next = Position::START.play(mv!("h2e2")).unwrap();
//!
//! assert_eq!(next.get(square!("e2")), Some(piece!("C")));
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
pub use sashite::{Book, ErrorKind, ParseError, PositionError, Side};

pub use crate::declaration::xiangqi::*;
pub use crate::openings::OPENINGS;
