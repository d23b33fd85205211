//! What all declared games share: the trait of their `Position`s with the code that uses it, and the
//! trait by which a macro such as `position!` reaches its game's types.

use core::fmt;

use sashite_syntax::declared::MoveList;
use sashite_syntax::game::{Game, GameOptions, GameState, PositionBuf};
use sashite_syntax::report::{Diagram, Diff, Shown, debug_declared, grid};
use sashite_syntax::text::TextKind;
use sashite_syntax::{check, read};

use crate::{ParseError, Position, PositionError};

/// The `Position` of a declared game.
pub trait Declared: Copy {
    /// The tables that describe the game.
    const GAME: &'static Game;
    /// The position with an empty board and empty hands.
    const NO_PIECES: Self;

    /// The bytes that this position wraps.
    fn state(&self) -> &GameState;

    /// The same bytes, to change in place.
    fn state_mut(&mut self) -> &mut GameState;

    /// Calls `work` with an empty buffer that is large enough for the game. The buffer is lent, not
    /// returned, because it is on the stack and its size differs from game to game.
    fn with_empty_buffer<R>(work: impl FnOnce(&mut PositionBuf) -> R) -> R;

    /// Calls `work` with a buffer that holds this position. A `GameState` has only the ids of its
    /// pieces, while writing and searching need their letters and marks, which a buffer has.
    fn with_buffer<R>(&self, work: impl FnOnce(&PositionBuf) -> R) -> R {
        Self::with_empty_buffer(|buffer| {
            buffer.set(self.state());
            work(buffer)
        })
    }
}

/// Reads and checks a position in the game's notation. With `partial`, each `min` is skipped.
#[inline]
pub fn parse<P: Declared>(text: &str, partial: bool) -> Result<P, ParseError> {
    let mut position = P::NO_PIECES;
    let options = GameOptions { partial, ..GameOptions::FORM_ONLY };
    P::with_empty_buffer(|buffer| {
        read::declared(text, TextKind::Bare, options, buffer, position.state_mut())
    })?;
    Ok(position)
}

/// Reads and checks a command's position, and the form of its moves.
pub fn split_command<P: Declared>(text: &str) -> Result<(P, MoveList<'_>), ParseError> {
    let mut position = P::NO_PIECES;
    let moves =
        P::with_empty_buffer(|buffer| read::declared_command(text, buffer, position.state_mut()))?;
    Ok((position, moves))
}

/// Converts a FEEN position to a position of the game, with every check.
pub fn convert_from<P: Declared>(position: &Position) -> Result<P, PositionError> {
    let mut converted = P::NO_PIECES;
    check::declared_from_position(P::GAME, position.view(), converted.state_mut())?;
    Ok(converted)
}

/// Converts a position of the game to a FEEN position.
#[cfg(feature = "alloc")]
pub fn convert_into(position: &impl Declared) -> Position {
    position.with_buffer(|buffer| {
        Position::from_owned(sashite_syntax::board::OwnedPosition::copy_of(buffer.position()))
    })
}

/// Writes a position in the game's notation, or for `{:#}` as a grid.
pub fn display(position: &impl Declared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    position.with_buffer(|buffer| {
        if f.alternate() {
            grid::declared(f, buffer.view())
        } else {
            fmt::Display::fmt(&buffer.view(), f)
        }
    })
}

/// Writes `Position("text")` with any piece that the text does not show, and for `{:#?}` the board
/// under it.
pub fn debug(position: &impl Declared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    position.with_buffer(|buffer| debug_declared(buffer.view(), f, position.state()))
}

/// Displays a position as a labelled board.
pub struct DiagramOf<P>(pub P);

impl<P: Declared> fmt::Display for DiagramOf<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.with_buffer(|buffer| Diagram(Shown::Game(buffer.view())).fmt(f))
    }
}

/// Displays what changes from the first position to the second.
pub struct DiffOf<P>(pub P, pub P);

impl<P: Declared> fmt::Display for DiffOf<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.with_buffer(|old| {
            self.1.with_buffer(|new| {
                let diff = Diff(Shown::Game(old.view()), Shown::Game(new.view()));
                diff.fmt(f)
            })
        })
    }
}

/// Gives the value that a literal expands to.
///
/// A macro cannot name the module that its game was declared in. So it expands to a path such as
/// `<SquareOf<GAME, INDEX> as Literal<_>>::VALUE`, where `GAME` is the game's number. The
/// declaration has written the only impl for that number, and type inference finds `T` from it.
pub trait Literal<T> {
    /// The position, square, piece or move.
    const VALUE: T;
}

/// Stands for the empty position of the game with the number `GAME`.
pub struct PositionOf<const GAME: u64>;

/// Stands for the square at `INDEX` in the game with the number `GAME`.
pub struct SquareOf<const GAME: u64, const INDEX: u16>;

/// Stands for the piece with the id `PIECE_ID` in the game with the number `GAME`.
pub struct PieceOf<const GAME: u64, const PIECE_ID: u8>;

/// Stands for the move with this `DeclaredMove::code` in the game with the number `GAME`.
pub struct MoveOf<const GAME: u64, const CODE: u64>;
