/// Checks a text as [`fen!`](crate::fen) does, and gives it as a `&'static str`.
///
/// It takes the same options. The result is the text exactly as written, so that your own parser
/// sees no difference. For a command or moves, it is the FEN of the position that they lead to.
///
/// ```
/// use sashite::fen_str;
///
/// const ENDING: &str = fen_str!("4k3/8/8/8/8/8/4P3/4K2R w K -", legal);
/// assert_eq!(ENDING, "4k3/8/8/8/8/8/4P3/4K2R w K -");
/// assert_eq!(
///     concat!("position fen ", fen_str!("1. e4")),
///     "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
/// );
/// ```
///
/// It expands to a string literal, so it is also a pattern.
#[macro_export]
macro_rules! fen_str {
    ($($text_and_options:tt)*) => {
        $crate::__private::fen_str!($crate $($text_and_options)*)
    };
}

/// Checks a text as [`sfen!`](crate::sfen) does, and gives it as a `&'static str`, like
/// [`fen_str!`].
///
/// ```
/// assert_eq!(sashite::sfen_str!("8k/9/9/9/9/9/9/9/K8 b pP", legal), "8k/9/9/9/9/9/9/9/K8 b pP");
/// ```
#[macro_export]
macro_rules! sfen_str {
    ($($text_and_options:tt)*) => {
        $crate::__private::sfen_str!($crate $($text_and_options)*)
    };
}

/// Checks a text as [`feen!`](crate::feen) does, and gives it as a `&'static str`, like
/// [`fen_str!`].
///
/// ```
/// assert_eq!(sashite::feen_str!("k2/2K PP/ S/s", shape = [2, 3]), "k2/2K PP/ S/s");
/// ```
///
/// A string literal cannot carry a warning. So a likely typo, which `feen!` warns about, is an
/// error here, and the option `irregular` allows it.
#[macro_export]
macro_rules! feen_str {
    ($($text_and_options:tt)*) => {
        $crate::__private::feen_str!($crate $($text_and_options)*)
    };
}
