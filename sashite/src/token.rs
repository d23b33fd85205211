//! The fronts of the macros for tokens. The types are those of `sashite-syntax`.

/// A [`StyleName`](crate::StyleName) (SNN), as a constant or a pattern.
///
/// ```
/// use sashite::{StyleName, snn};
///
/// const SHOGI: StyleName = snn!("SHOGI");
/// assert!(matches!(SHOGI.flip(), snn!("chess") | snn!("shogi")));
/// ```
///
/// Like every macro here, it takes a plain or raw string, or `concat!` and `stringify!` of
/// literals. It cannot read a constant; [`StyleName::parse`](crate::StyleName::parse) can.
///
/// # Compile errors
///
/// - The text is empty, or has more than 64 letters.
/// - It mixes cases, like `"Chess"`.
/// - It holds anything but ASCII letters, like `"CHESS960"` or `"MINI_SHOGI"`.
#[macro_export]
macro_rules! snn {
    ($($text:tt)*) => {
        $crate::__private::snn!($crate $($text)*)
    };
}

/// A [`Style`](crate::Style) (SIN), as a constant or a pattern.
///
/// ```
/// use sashite::{Side, Style, sin};
///
/// const CHESS: Style = sin!("C");
/// assert_eq!(CHESS.with_side(Side::Second), sin!("c"));
/// ```
///
/// # Compile errors
///
/// - The text is not exactly one ASCII letter.
#[macro_export]
macro_rules! sin {
    ($($text:tt)*) => {
        $crate::__private::sin!($crate $($text)*)
    };
}

/// A [`Piece`](crate::Piece) (EPIN), as a constant or a pattern.
///
/// ```
/// use sashite::{Piece, epin};
///
/// fn moves_like_gold(square: Option<Piece>) -> bool {
///     matches!(square, Some(epin!("G") | epin!("+P") | epin!("+S")))
/// }
/// assert!(moves_like_gold(Some(epin!("P").enhance())));
/// ```
///
/// # Compile errors
///
/// - The text does not have exactly one ASCII letter.
/// - A mark is repeated or out of order. The order is `+` or `-`, the letter, `^`, `'`.
/// - It holds any other character, such as a curly quote.
#[macro_export]
macro_rules! epin {
    ($($text:tt)*) => {
        $crate::__private::epin!($crate $($text)*)
    };
}

/// An [`Actor`](crate::Actor) (GAN), as a constant or a pattern.
///
/// ```
/// use sashite::{Actor, Side, gan};
///
/// const TOKIN: Actor = gan!("shogi:+p");
/// let steps = match TOKIN.with_side(Side::First) {
///     gan!("SHOGI:+P") | gan!("SHOGI:G") => 6,
///     gan!("SHOGI:S") => 5,
///     _ => 0,
/// };
/// assert_eq!(steps, 6);
/// ```
///
/// # Compile errors
///
/// - The style is not what [`snn!`] takes, or the piece not what [`epin!`] takes.
/// - The `:` between them is missing.
/// - They differ in case, like `"CHESS:k"`.
/// - The piece has `'`.
#[macro_export]
macro_rules! gan {
    ($($text:tt)*) => {
        $crate::__private::gan!($crate $($text)*)
    };
}

/// A [`Coordinate`](crate::Coordinate) (CELL), as a constant or a pattern.
///
/// ```
/// use sashite::{Coordinate, cell};
///
/// fn is_short_castling(from: Coordinate, to: Coordinate) -> bool {
///     matches!((from, to), (cell!("e1"), cell!("g1")) | (cell!("e8"), cell!("g8")))
/// }
/// assert!(is_short_castling(cell!("e8"), cell!("g8")));
/// ```
///
/// # Compile errors
///
/// - The text is not lower-case letters, then optionally a number, then optionally upper-case
///   letters. Shogi's own `7g` is not CELL; [`usi!`](crate::usi) reads it.
/// - The number is 0 or starts with 0.
/// - A part is past `iv`, `256` or `IV`.
#[macro_export]
macro_rules! cell {
    ($($text:tt)*) => {
        $crate::__private::cell!($crate $($text)*)
    };
}

/// A [`Coordinate`](crate::Coordinate) by its name in shogi (USI), as a constant or a pattern.
///
/// ```
/// use sashite::{Coordinate, Sfen, cell, epin, sfen, usi};
///
/// const START: Sfen = sfen!("startpos");
/// const ROOK: Coordinate = usi!("2h");
///
/// assert_eq!(START.piece_at(ROOK), Some(epin!("R")));
/// assert!(matches!(ROOK, usi!("2h") | usi!("8b")));
/// assert_eq!(usi!("7g"), cell!("c3"));
/// ```
///
/// Files run from 1 at the right, and ranks from `a` at the top. CELL counts both the other way, so
/// `cell!("g7")` is another square than `usi!("7g")`. A coordinate displays in CELL;
/// [`Sfen::square_name`](crate::Sfen::square_name) gives the name in shogi, and
/// [`Sfen::parse_square`](crate::Sfen::parse_square) reads one at run time.
///
/// # Compile errors
///
/// - The text is not a digit from `1` to `9` and then a letter from `a` to `i`.
#[macro_export]
macro_rules! usi {
    ($($text:tt)*) => {
        $crate::__private::usi!($crate $($text)*)
    };
}
