//! Support for the code that `game!` generates. Only `deserialize_partial` is public API.
//!
//! Each game gets its own `Position`, `Square` and `Piece`, not instances of generic types, because
//! a `const fn` cannot call a trait's methods, and so that a rule crate can add methods to them.
//! The generated methods are thin: they call `GameState`, which has the logic.
//!
//! The macros in `pieces`, `squares`, `positions` and `parts` expand in the user's crate, beside a
//! generated module `__table` whose `GAME` describes the game. Each type's `impl` blocks stand in a
//! `const _` block, so that their imports stay out of the user's module.

mod macros;
mod parts;
mod pieces;
mod positions;
mod shared;
mod squares;
#[cfg(feature = "serde")]
pub mod stored;

#[cfg(feature = "alloc")]
pub use self::shared::convert_into;
pub use self::shared::{
    Declared, DiagramOf, DiffOf, Literal, MoveOf, PieceOf, PositionOf, SquareOf, convert_from,
    debug, display, parse, split_command,
};

// A `#[cfg(feature = ..)]` inside an expansion would test the features of the user's crate. So code
// that needs a feature of this crate stands in a macro, which keeps it only if that feature is on.
#[cfg(not(feature = "alloc"))]
pub use crate::__drop_items as with_alloc;
#[cfg(not(feature = "book"))]
pub use crate::__drop_items as with_book;
#[cfg(not(feature = "serde"))]
pub use crate::__drop_items as with_serde;
#[cfg(feature = "alloc")]
pub use crate::__keep_items as with_alloc;
#[cfg(feature = "book")]
pub use crate::__keep_items as with_book;
#[cfg(feature = "serde")]
pub use crate::__keep_items as with_serde;

#[doc(hidden)]
#[macro_export]
macro_rules! __keep_items {
    ($($item:item)*) => { $($item)* };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __drop_items {
    ($($item:item)*) => {};
}

/// Every name that the generated code uses. It includes the standard ones, because the user's crate
/// may have hidden or shadowed them.
pub mod prelude {
    pub use core::prelude::rust_2024::*;
    pub use core::primitive::{bool, i8, str, u8, u16, u32, u64, u128, usize};
    pub use core::str::FromStr;
    pub use core::{fmt, hash};

    pub use sashite_syntax::declared::{BitOrder, DeclaredMove, Promotion};
    pub use sashite_syntax::game::{
        CheckCounts, Counter, Game, GameState, Holder, KindSpec, LookupTables, MoveForms, Notation,
        PieceId, PlainNotation, PositionBuf, SideLimits, Spelling, SquareNaming,
    };
    pub use sashite_syntax::token::{Letters, code};
    pub use sashite_syntax::{check, declared, read};

    #[cfg(feature = "serde")]
    pub use super::stored::{self, Deserialize, Deserializer, Serialize, Serializer};
    pub use super::{Declared, Literal};
}
