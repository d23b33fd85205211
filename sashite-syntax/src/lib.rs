//! The one grammar behind [`sashite`](https://docs.rs/sashite), shared by its macros and its
//! run-time parsers. Depend on that crate: only what it re-exports is stable.
//!
//! The modules are layers, and each imports only those that are listed before it:
//! [`value`], [`layout`], [`error`], `scan`, [`check`], [`game`], [`play`], [`notation`], [`report`].
//!
//! Nothing here allocates. What outlives a call goes into the caller's [`layout::Store`], and only
//! once the text has passed every limit.

#![no_std]

pub mod check;
pub mod error;
pub mod game;
pub mod layout;
pub mod notation;
pub mod play;
pub mod report;
mod scan;
pub mod value;
