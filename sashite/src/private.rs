//! The items that macro expansions refer to. They are not public API: any release may change them.

#[cfg(feature = "book")]
pub use core::{env, include_bytes};

pub use sashite_macros::*;
pub use sashite_syntax::text::debug;
use sashite_syntax::token::code;

#[cfg(feature = "book")]
pub use crate::book::{book, book_of, polyglot};
use crate::{Actor, Coordinate, Piece, Style, StyleName};

pub use crate::declared::{Literal, MoveOf, PieceOf, PositionOf, SquareOf};

/// What the expansion of `game!` refers to.
pub mod declared {
    pub use crate::declared::*;
}

/// A byte array. Expansions use this alias because the user's crate may have shadowed `u8`.
pub type Bytes<const LEN: usize> = [u8; LEN];

/// Declares a type whose const parameters encode a token, and whose `VALUE` is that token.
///
/// A token macro such as `epin!("P")` expands to the path `<PieceLiteral<CODE>>::VALUE`. Unlike a
/// function call, a path to a constant is valid both as an expression and as a pattern.
macro_rules! literal {
    ($holder:ident<$($code:ident: $integer:ty),+>: $token:ty = $value:expr) => {
        pub struct $holder<$(const $code: $integer),+>;

        impl<$(const $code: $integer),+> $holder<$($code),+> {
            pub const VALUE: $token = $value;
        }
    };
}

// `A` to `D` hold a style name's letters, sixteen in each, since a const parameter cannot be text.
literal!(StyleNameLiteral<A: u128, B: u128, C: u128, D: u128>: StyleName = code::name([A, B, C, D]));
literal!(StyleLiteral<CODE: u8>: Style = code::style(CODE));
literal!(PieceLiteral<CODE: u16>: Piece = code::piece(CODE));
literal!(ActorLiteral<A: u128, B: u128, C: u128, D: u128, P: u16>: Actor = code::actor([A, B, C, D], P));
literal!(CoordinateLiteral<CODE: u32>: Coordinate = code::coordinate(CODE));
