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

/// Checks a text as [`feen!`](crate::feen) does, and gives it as a `&'static str` for your own
/// parser.
///
/// ```
/// use sashite::feen_str;
///
/// const SMALL: &str = feen_str!("k2/2K PP/ S/s", shape = [2, 3], pieces = "KP");
/// assert_eq!(SMALL, "k2/2K PP/ S/s");
/// ```
///
/// The text comes back exactly as written, except that a picture gives its canonical FEEN. The
/// option `verbatim` keeps a picture too, and the other options are those of `feen!`. The result is a
/// string literal, so it is also a pattern, and fits in `concat!`.
///
/// # Compile errors
///
/// - Those of [`feen!`](crate::feen).
#[macro_export]
macro_rules! feen_str {
    ($($text_and_options:tt)*) => {
        $crate::__private::feen_str!($crate $($text_and_options)*)
    };
}
