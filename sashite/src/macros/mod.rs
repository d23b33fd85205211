//! The documented fronts of the procedural macros. Each passes `$crate`, so that expansions work
//! under a renamed dependency and through other crates' macros. The attributes need no front, and are
//! only documented here.

pub(crate) mod attribute;
#[cfg(feature = "book")]
mod book;
mod game;
mod position;
mod text;
mod token;
