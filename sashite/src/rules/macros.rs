//! The fronts of `fen!` and `sfen!`, and of their `_str` forms.

/// A constant [`Fen`](crate::Fen), for chess and Chess960, from FEN or from moves.
///
/// ```
/// use sashite::{Fen, fen};
///
/// const ENDING: Fen = fen!("4k3/8/8/8/8/8/4P3/4K2R w K - 0 1");
/// const SICILIAN: Fen = fen!("1. e4 c5");
/// const RANDOM: Fen = fen!("1r4k1/8/8/8/8/8/8/2R3K1 w Qq - 0 1", chess960);
///
/// assert_eq!(SICILIAN, fen!("position startpos moves e2e4 c7c5"));
/// assert_eq!(ENDING.play("O-O")?, fen!("4k3/8/8/8/8/8/4P3/5RK1 b - - 1 1"));
/// # Ok::<(), sashite::ParseError>(())
/// ```
///
/// It takes what an engine's log holds: a leading `position`, `fen` or both, and `startpos`. For
/// the text instead of a value, use [`fen_str!`](crate::fen_str).
///
/// # Options
///
/// | Option | Effect |
/// |---|---|
/// | `chess960` | Allows `KQkq` for a king and rooks on any files |
/// | `partial` | Allows a side to have no king |
/// | `legal = false` | Allows a position that breaks the rules |
/// | `reachable` | Adds the tests of [`Fen::reachable`](crate::Fen::reachable) |
/// | `lenient` | Allows [doubts](crate::guide::chess_and_shogi#doubts), and null moves in the main line |
/// | `diagram` | Takes the text for a [picture of the board](crate::guide::pictures) |
///
/// # The rules
///
/// A position is refused if it breaks one of [the rules](crate::guide::chess_and_shogi#the-rules),
/// as with a second king or the wrong side in check, since no game can reach it. Nothing else is
/// tested, so a position that passes may still be out of reach.
///
/// # Moves
///
/// [Moves](crate::guide::chess_and_shogi#moves) follow a position and the word `moves`, or stand
/// alone to be played from the start. They are in SAN, UCI or long algebraic, with what PGN allows.
///
/// ```
/// use sashite::fen;
///
/// let annotated = fen!(
///     "1. e4 e5 (1... c5 {the Sicilian} 2. Nf3)
///      2. Ng1-f3! $1 *"
/// );
/// assert_eq!(annotated, fen!("startpos moves e2e4 e7e5 g1f3"));
/// ```
///
/// # Compile errors
///
/// - The board is not 8 by 8, or has a letter outside `KQRBNP`.
/// - The side to move is missing, or is not `w` or `b`.
/// - A castling right is repeated, is the second on its side of the king, or lacks its rook or a
///   single king on the back rank.
/// - The en passant square is occupied, is on the wrong rank, or has no pawn in front of it.
/// - A counter is not a whole number up to `u32::MAX`.
/// - EPD operations or a variant's fields follow.
/// - The position breaks a rule. The error marks the square, and names the option that allows it.
/// - A move is misspelt, null, illegal or ambiguous. The error says why, and draws the board
///   before it.
/// - There is a doubt: the moves contradict themselves, as a skipped number or a false `+` does.
/// - A comment or variation is never closed, or variations nest more than 64 deep.
/// - A picture is misdrawn, or is given without `diagram`.
/// - An option is unknown or repeated.
#[macro_export]
macro_rules! fen {
    ($($text_and_options:tt)*) => {
        $crate::__private::fen!($crate $($text_and_options)*)
    };
}

/// Checks a text as [`fen!`](crate::fen) does, and gives it as a `&'static str` for your own parser.
///
/// ```
/// use sashite::fen_str;
///
/// const ENDING: &str = fen_str!("4k3/8/8/8/8/8/4P3/4K2R w K -");
/// const COMMAND: &str = concat!("position fen ", fen_str!("1. e4"));
///
/// assert_eq!(ENDING, "4k3/8/8/8/8/8/4P3/4K2R w K -");
/// assert_eq!(COMMAND, "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// ```
///
/// A position alone comes back exactly as written, so wrapping it changes nothing for its reader.
/// Other text does not: `startpos`, a leading `position` or `fen`, moves and a picture all give the
/// canonical FEN of the position that they stand for. With the option `verbatim`, any text comes
/// back unchanged once it has been checked.
///
/// ```
/// assert_eq!(sashite::fen_str!("startpos moves e2e4", verbatim), "startpos moves e2e4");
/// ```
///
/// The result is a string literal, so it is also a pattern, and fits in `concat!`. The other options
/// are those of `fen!`.
///
/// # Compile errors
///
/// - Those of [`fen!`](crate::fen).
#[macro_export]
macro_rules! fen_str {
    ($($text_and_options:tt)*) => {
        $crate::__private::fen_str!($crate $($text_and_options)*)
    };
}

/// A constant [`Sfen`](crate::Sfen), for shogi, from SFEN or from moves.
///
/// ```
/// use sashite::{Sfen, epin, sfen};
///
/// const PROBLEM: Sfen = sfen!("4k4/9/4P4/9/9/9/9/9/9 b G 1");
/// const EXCHANGE: Sfen = sfen!("startpos moves 7g7f 3c3d 8h2b+ 3a2b");
///
/// assert_eq!(EXCHANGE.in_hand(epin!("B")), 1);
/// assert_eq!(PROBLEM.play("G*5b")?, sfen!("4k4/4G4/4P4/9/9/9/9/9/9 w - 2"));
/// # Ok::<(), sashite::ParseError>(())
/// ```
///
/// It takes what an engine's log holds: a leading `position`, `sfen` or both, and `startpos`. For
/// the text instead of a value, use [`sfen_str!`](crate::sfen_str).
///
/// # Options
///
/// | Option | Effect |
/// |---|---|
/// | `legal = false` | Allows a position that breaks the rules |
/// | `partial`, `lenient` | None, since a king is optional anyway, and USI has no numbers or signs to doubt |
/// | `diagram` | Takes the text for a [picture of the board](crate::guide::pictures) |
///
/// # The rules and moves
///
/// A position is refused if it breaks one of [the rules](crate::guide::chess_and_shogi#the-rules),
/// as with two pawns on a file or a third rook, since no game can reach it.
///
/// [Moves](crate::guide::chess_and_shogi#moves) follow a position and the word `moves`, or stand
/// alone to be played from the start. They are in USI: `7g7f`, `8h2b+` or `P*5e`.
///
/// # Compile errors
///
/// - The board is not 9 by 9, has a letter outside `KRBGSNLP`, or has `+` on a king or a gold.
/// - The side to move is missing, or is not `b` or `w`.
/// - A hand holds a king, a promoted piece or over 1,048,576 pieces, or a count follows its piece.
/// - The move number is not a whole number up to `u32::MAX`, or more fields follow.
/// - The position breaks a rule. The error marks the square, and names the option that allows it.
/// - A move is misspelt or illegal. The error says why, and draws the board before it.
/// - A picture is misdrawn, or is given without `diagram`.
/// - An option is unknown or repeated.
#[macro_export]
macro_rules! sfen {
    ($($text_and_options:tt)*) => {
        $crate::__private::sfen!($crate $($text_and_options)*)
    };
}

/// Checks a text as [`sfen!`](crate::sfen) does, and gives it as a `&'static str` for your own
/// parser.
///
/// ```
/// use sashite::sfen_str;
///
/// const PROBLEM: &str = sfen_str!("4k4/9/4P4/9/9/9/9/9/9 b PG");
/// const SOLVED: &str = sfen_str!("4k4/9/4P4/9/9/9/9/9/9 b PG moves G*5b");
///
/// assert_eq!(PROBLEM, "4k4/9/4P4/9/9/9/9/9/9 b PG");
/// assert_eq!(SOLVED, "4k4/4G4/4P4/9/9/9/9/9/9 w P 2");
/// ```
///
/// Like [`fen_str!`](crate::fen_str), it gives a string literal: a position alone as it was written,
/// and other text as canonical SFEN. It takes `verbatim` and the options of `sfen!`.
///
/// ```
/// assert_eq!(sashite::sfen_str!("startpos moves 7g7f", verbatim), "startpos moves 7g7f");
/// ```
///
/// # Compile errors
///
/// - Those of [`sfen!`](crate::sfen).
#[macro_export]
macro_rules! sfen_str {
    ($($text_and_options:tt)*) => {
        $crate::__private::sfen_str!($crate $($text_and_options)*)
    };
}
