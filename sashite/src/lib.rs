//! Board-game positions as constants that the compiler checks.
//!
//! ```
//! use sashite::{Actor, Fen, Position, StyleName, cell, epin, feen, fen, gan, snn};
//!
//! const CHESS: StyleName = snn!("CHESS");
//! const TOKIN: Actor = gan!("SHOGI:+P");
//! const EMPTY: Position = feen!("8/8/8/8/8/8/8/8 / C/c", shape = [8, 8]);
//! const SICILIAN: Fen = fen!("1. e4 c5");
//!
//! assert_eq!(CHESS.as_str(), "CHESS");
//! assert_eq!(TOKIN.letter(), 'P');
//! assert_eq!(EMPTY.piece_count(), 0);
//! assert_eq!(SICILIAN.piece_at(cell!("c5")), Some(epin!("p")));
//! ```
//!
//! A macro becomes a value, with no work left for run time, or it stops the build and shows the
//! mistake. The same grammar reads text at run time, through `FromStr`.
//!
//! The strings that you already have can be checked too: those of a whole package by `Sources`, and
//! those of one item by the attributes [`check_fen`], [`check_sfen`] and [`check_feen`].
//!
//! The [`guide`] has a page for each use: [embedding openings in an engine](guide::engines),
//! [checking test fixtures](guide::fixtures), and [declaring a game](guide::rule_crates) with
//! [`game!`].
//!
//! | Text | Example | Macro | Type |
//! |---|---|---|---|
//! | A chess position in FEN, or moves | `4k3/8/8/8/8/8/8/4K3 w - - 0 1` | [`fen!`], [`fen_str!`] | [`Fen`] |
//! | A shogi position in SFEN, or moves | `4k4/9/9/9/9/9/9/9/4K4 b 2P 1` | [`sfen!`], [`sfen_str!`] | [`Sfen`] |
//! | A position of any game, in FEEN | `k2/3/2K / C/c` | [`feen!`], [`feen_str!`] | [`Position`] |
//! | A piece, in EPIN | `+p` | [`epin!`] | [`Piece`] |
//! | A square, in CELL or as in shogi | `e4`, `7g` | [`cell!`], [`usi!`] | [`Coordinate`] |
//! | A style (a set of pieces) by name, in SNN | `CHESS` | [`snn!`] | [`StyleName`] |
//! | A style by letter, in SIN | `C` | [`sin!`] | [`Style`] |
//! | A piece with its style, in GAN | `SHOGI:+P` | [`gan!`] | [`Actor`] |
//!
//! FEEN, EPIN, CELL, SNN, SIN and GAN are [Sashité's](https://sashite.dev) notations, which
//! [the guide explains](guide::notations). This crate is an independent implementation of them.
//!
//! # Features
//!
//! The crate is `no_std`, and its macros need no allocator.
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` (default) | Parsing and playing moves at run time, and `Qi`, a position that you can change |
//! | `book` | `include_fen!`, `include_sfen!` and `include_feen!`, which compile a [file](guide::files) into a `Book`, and `include_polyglot!`. With `alloc`, `PolyglotBuf` opens a book at run time |
//! | `serde` | `Serialize` and `Deserialize`: each value as its text, and `Qi` as a struct |
//! | `sources` | `Sources`, which checks every position in a package from one test. It needs `std` |

#![no_std]
// The guide shows a crate that exports `sashite` again, which an injected `extern crate` would hide.
#![doc(test(no_crate_inject))]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

// Each subject has a file of *fronts*: documented `macro_rules!` macros that call the procedural ones.
// A front passes `$crate`, so that expansions work under a renamed dependency and through other
// crates' macros.
#[cfg(feature = "book")]
mod book;
#[cfg(not(feature = "book"))]
#[path = "book/missing.rs"]
mod book;
mod declared;
mod feen;
// The guide's examples use every feature, so they are tested only when all are on.
#[cfg(doc)]
#[cfg(any(
    not(doctest),
    all(feature = "alloc", feature = "book", feature = "serde", feature = "sources")
))]
#[cfg_attr(docsrs, doc(auto_cfg = false))]
pub mod guide;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
mod qi;
mod rules;
mod source;
mod token;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
// These are at the root, not in `__private`, because every position literal names them and a
// longer path costs build time.
#[doc(hidden)]
pub use crate::feen::{
    bytes::LayoutBytes::Static as __Static,
    hand::Hands::{Held as __Held, NoHands as __NoHands},
};

#[cfg(all(feature = "alloc", feature = "book"))]
#[doc(inline)]
pub use sashite_syntax::book::PolyglotError;
#[doc(inline)]
pub use sashite_syntax::{
    board::Shape,
    error::{ParseError, PositionError},
    feen::Warning,
    rules::{ConvertError, Wing},
    text::ErrorKind,
    token::{Actor, Coordinate, Name, PartsError, Piece, Select, Side, State, Style, StyleName},
};

#[cfg(all(feature = "alloc", feature = "book"))]
pub use crate::book::PolyglotBuf;
#[cfg(feature = "book")]
pub use crate::book::{Book, BookValue, ChessMove, Entries, Entry, Polyglot, ShogiMove};
#[cfg(feature = "serde")]
pub use crate::declared::stored::deserialize_partial;
pub use crate::feen::{Checks, Hand, HandItems, Placement, Position};
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub use crate::qi::{Nested, Qi, QiError, Token};
pub use crate::rules::{Fen, Sfen};
#[cfg(feature = "sources")]
pub use crate::source::{Coverage, SourceErrors, Sources};
#[doc(inline)]
pub use crate::source::{check_feen, check_fen, check_sfen};
