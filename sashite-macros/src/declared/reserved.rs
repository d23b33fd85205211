//! The names that `game!` declares itself, which the user's enum, variants and counters cannot have.

use proc_macro2::Ident;

/// The constant that the enum gains, which lists its variants.
pub(super) const ALL: &str = "ALL";

/// True if `name` is one of the types that the module gains. `Move` comes with the key `moves`.
pub(super) fn is_type(name: &Ident, has_moves: bool) -> bool {
    ["Piece", "Square", "Position"].iter().any(|reserved| name == reserved)
        || (has_moves && name == "Move")
}

/// True if a counter called `name` would have a method that the `Position` of a plain game may have
/// already, or that another counter may.
pub(super) fn is_counter_name(name: &str) -> bool {
    const TAKEN: [&str; 21] = [
        "EMPTY",
        "START",
        "bitboard",
        "check",
        "check_partial",
        "diagram",
        "diff",
        "from_bitboards",
        "get",
        "hand",
        "in_hand",
        "is_open",
        "is_wall",
        "parse_partial",
        "pieces",
        "side_bitboard",
        "split_command",
        "turn",
        // The counter's other method would be `with_wall`.
        "wall",
        "wall_bitboard",
        "with",
    ];
    TAKEN.contains(&name) || name.starts_with("with_")
}
