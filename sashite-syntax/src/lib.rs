//! The one grammar behind [`sashite`](https://docs.rs/sashite), shared by its macros and its
//! run-time parsers. Depend on that crate: only what it re-exports is stable.
//!
//! Nothing here allocates. What outlives a call goes into the caller's [`text::Store`], and only
//! once the text has passed every limit.
//!
//! # Words
//!
//! - A *built-in* game is chess or shogi, whose moves this crate can play. A *declared* game is one
//!   that `game!` describes, and a *plain* game is a declared one with `notation = plain`.
//! - A *scanner* moves a cursor over a part of a text. A *reader* takes a whole text.
//! - A *blank* is a space, a tab or a line break.
//! - A *doubt* is text that can be read but contradicts itself, as `1. e4 e5 3. Nf3` does.
//! - A *diagram* is a board that this crate draws. A *picture* is one that a user has drawn, which
//!   `sashite-formats` reads.
//!
//! # Layers
//!
//! Each folder is a subject, with its types, its scanners, its writers and the enum of its mistakes.
//! A module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `text` | The cursor, spans and limits that every scanner uses |
//! | `token` | SNN, SIN, EPIN, GAN and CELL |
//! | `board` | The bytes of boards and hands |
//! | `feen` | FEEN and its options |
//! | `game` | A game's table and limits, and the one reader of FEN's relatives |
//! | `rules` | Chess and shogi |
//! | `movetext` | Lists of moves, with PGN's numbers, comments and variations |
//! | `declared` | The positions, pieces and moves of a game that `game!` declares |
//! | `book` | The bytes of a book |
//! | `grammar` | What a text may be read as |
//! | `error` | The public errors, which wrap each subject's own |
//! | `write` | From a game to the writer of its notation |
//! | `read` | Every way to read a text |
//! | `check` | Every way to check a position that has no text |
//! | `report` | Errors with carets and corrections, diagrams and diffs |

#![no_std]

pub mod board;
#[cfg(feature = "book")]
pub mod book;
pub mod check;
pub mod declared;
pub mod error;
pub mod feen;
pub mod game;
pub mod grammar;
pub mod movetext;
pub mod read;
pub mod report;
pub mod rules;
pub mod text;
pub mod token;
pub mod write;
