//! Checks the positions in a program's own strings: those of one item with an attribute, and those of
//! a whole package with `Sources`. The attributes need no front, and are only documented here.

#[cfg(feature = "sources")]
mod sources;

#[cfg(feature = "sources")]
pub use self::sources::{Coverage, SourceErrors, Sources};

/// Checks every chess position among the strings of an item, and leaves the item as it is.
///
/// ```
/// #[sashite::check_fen]
/// mod fixtures {
///     pub const PERFT: [(&str, u64); 2] = [
///         ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", 15),
///         ("position startpos moves e2e4", 20),
///     ];
///
///     #[sashite::check_fen(partial, moves)]
///     pub const EXCHANGES: [(&str, &str); 1] = [("8/8/8/4p3/3P4/8/8/8 w - - 0 1", "d4e5")];
///
///     #[sashite::check_fen(skip)]
///     pub const SHORT_RANK: &str = "4k3/8/8/8/8/8/8/4K2 w - - 0 1";
/// }
///
/// assert_eq!(fixtures::PERFT[1].0, "position startpos moves e2e4");
/// ```
///
/// It goes on any item: a module, function, method, `impl`, constant or macro call. On code that you
/// ship, write `#[cfg_attr(test, sashite::check_fen)]`, and `sashite` can stay a dev-dependency.
/// [The guide](crate::guide::fixtures) says which strings are taken for positions, and shows
/// `Sources`, which checks a whole package from one test.
///
/// It also finds the strings in other attributes, such as `#[case("...")]` of the crate `rstest`. Write
/// it above `#[rstest]`, which would otherwise take the cases away first. It sees only the text of its
/// item, so Rust does not allow it on or around `mod tests;`.
///
/// # Options
///
/// It takes the options of [`fen!`](crate::fen) that check a position, such as `partial`, and two
/// more.
///
/// | Option | Effect |
/// |---|---|
/// | `moves` | A string that follows a position after a comma must be a position too, or moves that can be played from it. Moves in a later field, a slice or `Some` are checked too |
/// | `skip` | Checks nothing |
///
/// Under `moves`, the moves in one string are played one after another. The strings of a slice may be
/// alternatives, or follow one another.
///
/// An attribute on an inner item replaces the outer one there.
///
/// # Compile errors
///
/// - Those of [`fen!`](crate::fen), at each bad line of a string. But a board may stand alone, and
///   the rest of a line is judged as in a file.
/// - The item has no position, so the attribute could never fail.
#[doc(inline)]
pub use sashite_macros::check_fen;

/// Checks every shogi position among the strings of an item, and leaves the item as it is.
///
/// ```
/// #[sashite::check_sfen(moves)]
/// const MATES: [(&str, &str); 1] = [("sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b")];
///
/// assert!(MATES[0].0.starts_with("sfen "));
/// ```
///
/// It works as [`check_fen`](crate::check_fen) does. It takes the options of [`sfen!`](crate::sfen)
/// that check a position, and `moves` and `skip`.
///
/// # Compile errors
///
/// - Those of [`sfen!`](crate::sfen), at each bad line of a string. But a board may stand alone, and
///   the rest of a line is judged as in a file.
/// - The item has no position, so the attribute could never fail.
#[doc(inline)]
pub use sashite_macros::check_sfen;

/// Checks every position in FEEN among the strings of an item, and leaves the item as it is.
///
/// ```
/// #[sashite::check_feen(shape = [3, 3], pieces = "KGP")]
/// const MATES: [&str; 2] = ["1k1/1G1/1K1 / s/S", "k2/+P2/K2 /2p s/S"];
///
/// assert_eq!(MATES[0], "1k1/1G1/1K1 / s/S");
/// ```
///
/// It works as [`check_fen`](crate::check_fen) does. It takes the options of [`feen!`](crate::feen)
/// that check a position, and `skip`. FEEN has no moves.
///
/// # Compile errors
///
/// - Those of [`feen!`](crate::feen), at each bad line of a string. But data may follow a position,
///   as in a file.
/// - The item has no position, so the attribute could never fail.
#[doc(inline)]
pub use sashite_macros::check_feen;
