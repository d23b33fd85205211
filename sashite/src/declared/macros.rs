//! The front of `game!`.

/// Declares a game's board and pieces once, and gives it typed positions that the compiler checks.
///
/// ```
/// sashite::game! {
///     /// A small shogi, with kings, golds and pawns.
///     #[game(shape = [5, 5], notation = sfen)]
///     pub mod small_shogi {
///         pub enum Kind {
///             #[piece("K", min = 1, max = 1)]
///             King,
///             #[piece("G", total = 2, hand)]
///             Gold,
///             #[piece("P", total = 2, hand, per_file = 1, on = "a1-e4")]
///             Pawn,
///             #[piece("+P", from = Pawn)]
///             Tokin,
///         }
///     }
/// }
/// use small_shogi::{Position, piece, position, square};
///
/// // A literal that breaks the declaration does not compile.
/// const ENDING: Position = position!("4k/5/2+P2/5/K4 b Gp 1");
/// assert_eq!(ENDING.get(square!("3c")), Some(piece!("+P")));
///
/// // Moves are yours to write, with methods that return a changed copy.
/// let next = ENDING
///     .with(square!("3c"), None)
///     .with(square!("3b"), Some(piece!("+P")))
///     .with_turn(!ENDING.turn());
/// assert_eq!(next.to_string(), "4k/2+P2/5/5/K4 w Gp 1");
///
/// // Text gets the same checks at run time. This game has only two golds.
/// assert!("4k/5/2+P2/5/K4 b 3G 1".parse::<Position>().is_err());
/// ```
///
/// A declaration is a module that starts with an enum, whose variants are the kinds of piece. Errors
/// call the game by the module's name. Your docs, your other attributes and any items after the enum
/// are kept.
///
/// # What the module gains
///
/// | Item | What it is |
/// |---|---|
/// | your enum | Gains `Copy`, `Eq`, `Ord`, `Hash`, `Debug`, `ALL`, and `const` methods for what was declared |
/// | `Piece` | A [`Side`](crate::Side) and a kind, as public fields |
/// | `Square` | A square, with its name, its file, its rank and its neighbours. With the key `bitboards`, it has `bit` and `from_bit` |
/// | `Position` | `Copy`, and `const` to read and to change. `FromStr` checks it, and `Display` writes it. It needs no allocator |
/// | `position!`, `position_str!` | A checked `Position`, or the checked text. The option `partial` skips each `min`, and `diagram` reads a picture |
/// | `include_book!` | A `Book` of positions from a file, with the `book` feature. It takes `partial`, `moves`, and the options of every file |
/// | `square!`, `piece!` | A `Square` or a `Piece`, as a constant or a pattern |
/// | `Move`, `mv!`, `moves!` | With the key `moves`: a step, a drop or a pass; one as a constant or a pattern; and an array of them |
///
/// The types are your crate's own, so you can add methods to them, and `cargo doc` there shows every
/// method that they have. Your users can call the macros without depending on `sashite`.
///
/// # The keys
///
/// The guide's page [Declaring a game](crate::guide::games) has the meaning of every key.
///
/// - [`#[game(...)]`](crate::guide::games#the-game) gives the board, the notation, and what more the
///   module gains. The board is required, and under FEEN so is `styles`. Most games have one style,
///   their initial.
/// - [`#[piece(...)]`](crate::guide::games#the-pieces) gives a kind's spelling, in upper case for both
///   players, and any limits. A spelling that no variant has is an error, marks included.
///
/// # Compile errors
///
/// - A key is unknown, repeated, malformed or for another notation, or a required one is missing.
/// - A spelling is used twice in one style, or has a mark that the notation cannot write.
/// - One character stands for two things, or a counter has the name of a method or of a diagram's line.
/// - Two kinds share a spelling in a game with the key `serde`.
/// - A zone is off the board, `min` is over `max` or `total`, or the `from`s form a circle.
/// - The notation is not `feen`, and the board is not a rectangle of ranks and files.
/// - The `start` is not a valid position.
/// - The game has more than 127 kinds, 4,096 squares or 256 squares along one dimension, or more
///   than its names of squares or its bitboards can reach.
#[macro_export]
macro_rules! game {
    ($($declaration:tt)*) => {
        $crate::__private::game! { $crate $($declaration)* }
    };
}
