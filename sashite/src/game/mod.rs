//! Support for the code that `game!` generates. Only `deserialize_partial` is public API.
//!
//! Each game gets its own `Position`, `Square` and `Piece`, not instances of generic types, because
//! a `const fn` cannot call a trait's methods, and so that a rule crate can add methods to them.
//! The generated methods are thin: they call `GameState`, which has the logic.
//!
//! The macros in `pieces`, `squares`, `positions`, `parts`, `bitboards` and `moves` expand in the
//! user's crate, beside a generated module `__table` whose `GAME` describes the game. Each type's
//! `impl` blocks stand in a `const _` block, so that their imports stay out of the user's module.

mod bitboards;
mod declared;
mod features;
mod literal;
mod moves;
mod parts;
mod pieces;
mod positions;
mod squares;
#[cfg(feature = "serde")]
pub mod stored;

#[cfg(feature = "alloc")]
pub use self::declared::convert_into;
pub use self::declared::{
    Declared, DiagramOf, DiffOf, convert_from, debug, display, parse, split_command,
};
pub use self::literal::{Literal, MoveOf, PieceOf, PositionOf, SquareOf};

/// Every name that the generated code uses. It includes the standard ones, because the user's crate
/// may have hidden or shadowed them.
pub mod prelude {
    pub use core::prelude::rust_2024::*;
    pub use core::primitive::{bool, i8, str, u8, u16, u32, u64, u128, usize};
    pub use core::str::FromStr;
    pub use core::{fmt, hash};

    pub use sashite_syntax::layout::{BitOrder, CheckCounts, GameState, PositionBuf};
    pub use sashite_syntax::value::{
        Counter, DeclaredMove, Dialect, Game, Holder, KindSpec, Letters, LookupTables, PieceId,
        PlainDialect, Promotion, SideLimits, Spelling, SquareNaming, code,
    };

    pub use super::{Declared, Literal};
}
