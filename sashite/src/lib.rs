//! Board-game notation as constants that the compiler checks.
//!
//! ```
//! use sashite::{Actor, Position, Side, StyleName, cell, epin, feen, gan, snn};
//!
//! const CHESS: StyleName = snn!("CHESS");
//! const TOKIN: Actor = gan!("SHOGI:+P");
//! const KINGS: Position = feen!("4k3/8/8/8/8/8/8/4K3 / C/c", shape = [8, 8]);
//! const PIECES: usize = KINGS.piece_count();
//!
//! assert_eq!((CHESS.side(), TOKIN.letter(), PIECES), (Side::First, 'P', 2));
//! assert_eq!(KINGS.placement().at(cell!("e1")), Some(epin!("K")));
//! ```
//!
//! A macro either becomes a value, with no work left for run time, or stops the build and shows
//! the mistake. The same scanners read text at run time, through `FromStr`.
//!
//! | Notation | Example | Macro | Type |
//! |---|---|---|---|
//! | SNN | `CHESS` | [`snn!`] | [`StyleName`] |
//! | SIN | `C` | [`sin!`] | [`Style`] |
//! | EPIN | `+p` | [`epin!`] | [`Piece`] |
//! | GAN | `SHOGI:+P` | [`gan!`] | [`Actor`] |
//! | CELL | `e4` | [`cell!`] | [`Coordinate`] |
//! | FEEN | `k2/3/2K / C/c` | [`feen!`] | [`Position`], [`Placement`], [`Hand`] |
//! | FEN | `4k3/8/8/8/8/8/8/4K3 w - - 0 1` | [`fen!`] | [`Fen`] |
//! | SFEN | `4k4/9/9/9/9/9/9/9/4K4 b 2P 1` | [`sfen!`] | [`Sfen`] |
//!
//! All but FEN and SFEN are [Sashité's](https://sashite.dev) notations. This crate is an
//! independent implementation of them.
//!
//! # Features
//!
//! The crate is `no_std`, and its macros need no allocator.
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` (default) | Parsing positions at run time, and `Qi`, from which other positions are derived |
//! | `book` | `include_feen!`, `include_fen!` and `include_sfen!`, which compile a file into a `Book` |
//! | `serde` | `Serialize` and `Deserialize`: notation as its canonical text, `Qi` as a struct |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "book")]
mod book;
mod bytes;
mod checks;
mod engine;
mod game;
mod hand;
mod macros;
mod placement;
mod position;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
mod qi;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[doc(inline)]
pub use sashite_syntax::error::{ConvertError, ErrorKind, ParseError, PositionError, Warning};
#[doc(inline)]
pub use sashite_syntax::value::{
    Actor, Coordinate, Name, PartsError, Piece, Select, Shape, Side, State, Style, StyleName, Wing,
};

#[cfg(feature = "book")]
pub use crate::book::{Book, BookValue, Entries, Entry};
pub use crate::checks::Checks;
pub use crate::engine::{Fen, Sfen};
pub use crate::hand::{Hand, HandItems};
pub use crate::placement::Placement;
pub use crate::position::Position;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub use crate::qi::{Nested, Qi, QiError, Token};
