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
/// | `legal = false` | Allows all the positions below |
/// | `reachable` | Adds the tests of [`Fen::reachable`](crate::Fen::reachable) |
/// | `lenient` | Allows [doubts](crate::guide::chess_and_shogi#doubts), and null moves in the main line |
/// | `diagram` | Takes the text for a [picture of the board](crate::guide::pictures) |
///
/// # The rules
///
/// These positions are refused, since no game can reach them:
///
/// - A side has no king, or several.
/// - A pawn stands on rank 1 or 8.
/// - A side's pawns and promoted pieces number over 8. Any piece beyond 1 queen, 2 rooks, 2 knights
///   and 1 bishop of each colour was promoted.
/// - The side that is not to move is in check, or more than two pieces give check.
/// - A piece stands on the square that the en passant pawn has just left.
/// - A right in `KQkq` has its king off the e-file or its rook out of the corner, as after `Rg1`.
///   Rights written as files, such as `HAha`, mean Chess960 and pass.
///
/// Nothing else is tested, so a position that passes may still be out of reach.
///
/// # Moves
///
/// Moves follow a position and the word `moves`, or stand alone to be played from the start. Even
/// under `legal = false`, they need at most one king a side, and the waiting side not in check.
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
/// - A move is SAN (`Nf3`, `e8=Q`, `O-O`), UCI (`g1f3`, `e7e8q`, `e1g1` or `e1h1`) or long
///   algebraic (`Ng1-f3`). The signs `x`, `+` and `#` may be left out.
/// - PGN's move numbers, comments, NAGs, result and variations may stand among them. Variations
///   are checked too, and the value is the end of the main line.
/// - Both counters advance. Repetition and the fifty-move rule end nothing.
/// - The value has an en passant square only if an enemy pawn stands beside the pawn that passed it.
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
/// The result is a string literal, so it is also a pattern.
///
/// The other options are those of `fen!`.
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
/// | `legal = false` | Allows the positions below |
/// | `partial`, `lenient` | None, since a king is optional anyway, and USI has no numbers or signs to doubt |
/// | `diagram` | Takes the text for a [picture of the board](crate::guide::pictures) |
///
/// # The rules
///
/// These positions are refused, since no game can reach them:
///
/// - A side has more than one king. It may have none, as in a mating problem.
/// - A pawn or lance stands on its last rank, or a knight on its last two.
/// - There are over 2 rooks, 2 bishops, 4 golds, 4 silvers, 4 knights, 4 lances or 18 pawns in
///   all, promoted or in hand.
/// - The side that is not to move is in check.
/// - A side has two unpromoted pawns on one file.
///
/// # Moves
///
/// Moves follow a position and the word `moves`, or stand alone to be played from the start. They
/// are in USI: `7g7f`, `8h2b+` or `P*5e`. Drops keep their rules, including the ban on mate by a
/// pawn drop. Repetition ends nothing.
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
/// A position alone comes back exactly as written. Other text does not: `startpos`, a leading
/// `position` or `sfen`, moves and a picture all give the canonical SFEN of the position that they
/// stand for. With the option `verbatim`, any text comes back unchanged once it has been checked.
///
/// ```
/// assert_eq!(sashite::sfen_str!("startpos moves 7g7f", verbatim), "startpos moves 7g7f");
/// ```
///
/// The result is a string literal, so it is also a pattern, and fits in `concat!`.
///
/// The other options are those of `sfen!`.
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
