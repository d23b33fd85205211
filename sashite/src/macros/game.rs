/// Declares a game once, and gives it typed positions that the compiler checks.
///
/// ```
/// sashite::game! {
///     /// Shogi on five files and five ranks.
///     #[game(shape = [5, 5], styles = "M", notation = sfen)]
///     pub mod minishogi {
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
/// use minishogi::{Kind, Position, piece, position, square};
///
/// const ENDING: Position = position!("4k/5/2+P2/5/K4 b Gp 1");
///
/// assert_eq!(ENDING.get(square!("3c")), Some(piece!("+P")));
/// assert_eq!(Kind::Tokin.promoted_from(), Some(Kind::Pawn));
/// assert!("4k/5/2+P2/5/K4 b 3G 1".parse::<Position>().is_err());
/// ```
///
/// # The game
///
/// | `#[game(...)]` | Meaning |
/// |---|---|
/// | `shape = [10, 9]` | A regular board of 1 to 3 dimensions, outermost size first |
/// | `widths = [6, 7, 8, 7, 6]` | Or a flat board with ranks of these widths |
/// | `styles = "X"` | The style letters that a side may have. Outside FEEN, the first is used |
/// | `notation = feen` | How positions are read and written: `feen` (the default), `fen` or `sfen` |
///
/// A board has at most 4,096 squares, and 256 along one dimension. Squares are named in CELL, as in
/// `e4`, or under `sfen` in USI, as in `7g`.
///
/// # The pieces
///
/// Each variant of the enum is one spelling, given in upper case for both sides. A game has at most
/// 127. A spelling that no variant has is an error, marks included.
///
/// | `#[piece("+P", ...)]` | Meaning |
/// |---|---|
/// | `alias = "E"` | Another spelling, which is read and never written |
/// | `style = "WJ"` | Only for a side of these styles. A piece with `'` is looked up in the opponent's |
/// | `min = 1`, `max = 2` | How many one side has on the board |
/// | `total = 4` | The most that the game has: both sides, board and hands |
/// | `from = Pawn` | It comes from that kind, and counts as it. With a `max`, only the pieces beyond it do |
/// | `on = "a1-i8 e9"` | The squares and rectangles, in CELL, where the first player's may stand. They are mirrored for the second |
/// | `per_file = 1` | The most that one side has on a file |
/// | `hand` | Its own side may hold it. With `hand = any`, so may the opponent |
///
/// A second `#[piece]` in lower case gives the second player its own `min`, `max`, `on`, `per_file`
/// and `hand`. It takes none of those from the first, and its `on` is not mirrored.
///
/// # What the module gains
///
/// | Item | What it is |
/// |---|---|
/// | the enum | Gains `Copy`, `Eq`, `Ord`, `Hash`, `Debug`, `ALL`, and `const` methods for what was declared |
/// | `Piece` | A side and a kind, as public fields |
/// | `Square` | A square, with its file, its rank and its neighbours |
/// | `Position` | `Copy`, and `const` to read and to change. `FromStr` checks it, and `Display` writes it |
/// | `position!`, `position_str!` | A checked `Position`, or the checked text. The option `partial` skips each `min` |
/// | `include_book!` | A `Book` of positions from a file, with the `book` feature. It takes `partial` and `column` |
/// | `square!`, `piece!` | A `Square` or a `Piece`, as a constant or a pattern |
///
/// The rule crate's own documentation shows every method. Items that follow the enum stay in the
/// module as they are.
///
/// # Compile errors
///
/// - A key is unknown, repeated or malformed, or `styles` or the board is missing.
/// - A spelling is used twice in one style, or has a mark that the notation cannot write.
/// - A zone is off the board, `min` is over `max`, or the `from`s form a circle.
#[macro_export]
macro_rules! game {
    ($($declaration:tt)*) => {
        $crate::__private::game! { $crate $($declaration)* }
    };
}
