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
/// | `Square` | A square, with its name, its file, its rank and its neighbours |
/// | `Position` | `Copy`, and `const` to read and to change. `FromStr` checks it, and `Display` writes it. It needs no allocator |
/// | `position!`, `position_str!` | A checked `Position`, or the checked text. The option `partial` skips each `min`, and `diagram` reads a picture |
/// | `include_book!` | A `Book` of positions from a file, with the `book` feature. It takes `partial`, `moves`, and the options of every file |
/// | `square!`, `piece!` | A `Square` or a `Piece`, as a constant or a pattern |
/// | `Move`, `mv!`, `moves!` | With the key `moves`: a step, a drop or a pass; one as a constant or a pattern; and an array of them |
///
/// The types are your crate's own, so you can add methods to them, and `cargo doc` there shows every
/// method that they have. Your users can call the macros without depending on `sashite`.
///
/// # The game
///
/// The board is required, and under FEEN so is `styles`. The keys may be spread over several
/// `#[game]`s. The guide's page [Declaring a game](crate::guide::games) has an example of each.
///
/// | `#[game(...)]` | Meaning |
/// |---|---|
/// | `shape = [10, 9]` | A regular board: `[files]`, `[ranks, files]` or `[layers, ranks, files]` |
/// | `widths = [6, 7, 8, 7, 6]` | Or a flat board whose ranks have these widths, from the top |
/// | `notation = feen` | How positions are read and written. `feen` is the default |
/// | `styles = "X"` | The letters of the styles (sets of pieces) that a player may have. Most games have one, their initial. Outside FEEN, the first is used |
/// | `turn = ["x", "o"]` | Under `plain`, the word for each player to move. Without it, they are `w` and `b` |
/// | `empty = "."` | Under `plain`, a character that is written for each empty square, in place of counts |
/// | `counters(passes, move_number = 1)` | Under `plain`, up to four numbers after the turn. Each has a default, a method and a `with_` method |
/// | `wall = "*"` | Under `plain` or `fen`, a square that is neither player's. It adds `is_wall`, `is_open` and `with_wall` |
/// | `squares = ucci` | The names of squares: `cell`, `usi`, `ucci` (ranks from 0), `gtp` (no file `I`) or `from_top` (`a1` at the top left) |
/// | `rotated` | The second player's zones are the first's turned half round, and not mirrored |
/// | `start = "..."` | Adds `Position::START`, and lets a text say `startpos` |
/// | `bitboards` | Adds `bitboard`, `side_bitboard`, `wall_bitboard` and `from_bitboards`, and a square's `bit` and `from_bit` |
/// | `moves` | Adds `Move`, `mv!`, `moves!` and `Position::split_command`. With `moves = drops` or `moves = steps`, a move is only that, or a pass |
/// | `serde` | With the `serde` feature, stores `Square`, `Piece` and the enum as text, as `Position` and `Move` always are |
///
/// | Notation | A position | A square | Marks in a spelling |
/// |---|---|---|---|
/// | `feen`, for any board | `k2/3/2K 2P/ S/s` | `c1` | `+P`, `-P`, `K^`, `P'` |
/// | `fen`, as in chess variants | `k2/3/2K[PP] w - - 0 1` | `c1` | `+P`, `Q~` |
/// | `sfen`, as in shogi | `k2/3/2K b 2P 1` | `1c` | `+P` |
/// | `plain`, which the keys above describe | `x2/1-1/2o x 0 1` | `c1` | `+P`, `Q~` |
///
/// Under `fen`, the pockets in brackets are required if any kind has `hand`, and the fields after the
/// side to move are optional. Castling, en passant and check counts are checked for form only. Under
/// `plain` those fields do not exist, and everything after the board is optional.
///
/// # The pieces
///
/// Each variant is one spelling, given in upper case for both players. A spelling that no variant
/// has is an error, marks included. Every key is optional.
///
/// | `#[piece("+P", ...)]` | Meaning |
/// |---|---|
/// | `first = "x", second = "o"` | Under `plain`, each player's character, in place of the spelling. A player with none has no such piece |
/// | `alias = "E"` | Another spelling, which is read and never written |
/// | `min = 1`, `max = 2` | How many each player has on the board. `min` binds only a player whose style has the kind |
/// | `total = 4` | The most that the game has, counting both players, the board and the hands |
/// | `per_file = 1` | The most that each player has on one file |
/// | `on = "a1-i8 e9"` | The squares and rectangles where the first player's may stand, mirrored from rank to rank for the second. They are in [CELL](crate::cell) unless `squares` is given |
/// | `from = Pawn` | It comes from that kind, and counts as it for `min`, `max` and `total`. If it has its own `max`, only the pieces beyond that do |
/// | `hand` | Its own player may hold it off the board. With `hand = any`, in FEEN only, so may the opponent |
/// | `style = "WJ"` | Only players of these styles have it, so two kinds can share a letter. A piece with `'` is looked up in the opponent's style |
///
/// A second `#[piece]`, in lower case or with `second`, gives the second player its own `min`,
/// `max`, `per_file`, `on` and `hand`. It inherits none of those from the first, and its `on` is not
/// mirrored.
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
