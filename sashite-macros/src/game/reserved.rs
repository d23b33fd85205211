//! The names that `game!` declares itself, which the user's enum and variants cannot have.

use proc_macro2::Ident;

/// The constant that the enum gains, which lists its variants.
pub(super) const ALL: &str = "ALL";

/// True if `name` is one of the types that the module gains.
pub(super) fn is_type(name: &Ident) -> bool {
    ["Piece", "Square", "Position"].iter().any(|reserved| name == reserved)
}
