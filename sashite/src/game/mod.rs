//! What the items of a `game!` call. None of it is public.
//!
//! A game's `Position`, `Square` and `Piece` are its own types, since a `const fn` cannot call a
//! trait's methods, and so that a rule crate can add its own. Each method is a line or two over a
//! `GameState`, which has the logic.

#![expect(missing_docs, reason = "only expansions name these")]

mod parts;
mod pieces;
mod positions;
mod squares;

use core::fmt;

use sashite_syntax::layout::{GameState, PositionBuf};
use sashite_syntax::notation::declared;
use sashite_syntax::report::{self, Diagram, Diff, Subject, grid};
use sashite_syntax::value::{Game, GameOptions, Source};

use crate::{ParseError, Position, PositionError};

/// The `Position` of a declared game.
pub trait Declared: Copy {
    const GAME: &'static Game;
    const NO_PIECES: Self;

    fn state(&self) -> &GameState;

    fn state_mut(&mut self) -> &mut GameState;

    /// Lends `work` an empty setup that is large enough for the game.
    fn with_room<R>(work: impl FnOnce(&mut PositionBuf) -> R) -> R;

    /// Lends `work` this position as text spells it.
    fn spelled<R>(&self, work: impl FnOnce(&PositionBuf) -> R) -> R {
        Self::with_room(|buffer| {
            buffer.set(self.state());
            work(buffer)
        })
    }
}

/// A value that a literal expands to.
///
/// A macro cannot name the module that its game was declared in. So it names a type that holds the
/// game's number, and inference finds `T` in the one impl that the declaration has written for it.
pub trait Literal<T> {
    const VALUE: T;
}

pub struct PositionOf<const GAME: u64>;
pub struct SquareOf<const GAME: u64, const INDEX: u16>;
pub struct PieceOf<const GAME: u64, const CELL: u8>;

#[inline]
pub fn parse<P: Declared>(text: &str, partial: bool) -> Result<P, ParseError> {
    let mut position = P::NO_PIECES;
    let options = GameOptions { partial, ..GameOptions::NONE };
    P::with_room(|buffer| {
        declared::read(text, Source::Bare, options, buffer, position.state_mut())
    })?;
    Ok(position)
}

pub fn convert_from<P: Declared>(position: &Position) -> Result<P, PositionError> {
    let mut converted = P::NO_PIECES;
    P::GAME.convert(position.view(), converted.state_mut()).map(|()| converted)
}

#[cfg(feature = "alloc")]
pub fn convert_into(position: &impl Declared) -> Position {
    position.spelled(|buffer| {
        Position::from_owned(sashite_syntax::layout::OwnedPosition::copy_of(buffer.position()))
    })
}

pub fn display(position: &impl Declared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    position.spelled(|buffer| match f.alternate() {
        true => grid::position(f, buffer.position()),
        false => fmt::Display::fmt(&buffer.view(), f),
    })
}

pub fn debug(position: &impl Declared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    position.spelled(|buffer| {
        report::debug(f, "Position", &buffer.view(), Subject::Game(buffer.view()))
    })
}

pub struct DiagramOf<P>(pub P);

impl<P: Declared> fmt::Display for DiagramOf<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.spelled(|buffer| Diagram(Subject::Game(buffer.view())).fmt(f))
    }
}

pub struct DiffOf<P>(pub P, pub P);

impl<P: Declared> fmt::Display for DiffOf<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.spelled(|old| {
            self.1.spelled(|new| Diff(Subject::Game(old.view()), Subject::Game(new.view())).fmt(f))
        })
    }
}

/// What a declaration's items name, since a user may have hidden or shadowed the standard names.
pub mod prelude {
    pub use core::prelude::rust_2024::*;
    pub use core::primitive::{bool, i8, str, u8, u16, u32, usize};
    pub use core::str::FromStr;
    pub use core::{fmt, hash};

    pub use sashite_syntax::layout::{CheckCounts, GameState, PositionBuf};
    pub use sashite_syntax::value::{
        Dialect, Game, Holder, KindSpec, Letters, LookupTables, PieceId, SideLimits, Spelling, code,
    };

    pub use super::{Declared, Literal};
}

// A feature of this crate decides these, and a `cfg` in an expansion would ask the user's.
#[cfg(feature = "alloc")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_alloc {
    ($($item:item)*) => { $($item)* };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_alloc {
    ($($item:item)*) => {};
}

#[cfg(feature = "book")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_book {
    ($($item:item)*) => { $($item)* };
}

#[cfg(not(feature = "book"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_book {
    ($($item:item)*) => {};
}

#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_serde {
    ($type:ident) => {
        $crate::__private::serde_as_text!($type);
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_serde {
    ($type:ident) => {};
}
