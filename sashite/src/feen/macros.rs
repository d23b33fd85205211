//! The fronts of `feen!` and `feen_str!`.

/// A constant [`Position`](crate::Position) (FEEN) or, from one field, a
/// [`Placement`](crate::Placement).
///
/// ```
/// use sashite::{Placement, Position, feen};
///
/// const EMPTY: Placement = feen!("8/8/8/8/8/8/8/8");
/// const START: Position = feen!(
///     "+rnbq+kbn+r/+p+p+p+p+p+p+p+p/8/8/8/8/+P+P+P+P+P+P+P+P/+RNBQ+KBN+R / C/c",
///     shape = [8, 8],
///     pieces = "KQRBNP",
/// );
/// const PIECES: usize = START.piece_count();
/// assert_eq!((EMPTY.square_count(), PIECES), (64, 32));
/// ```
///
/// FEEN knows no game, so a second king compiles. For the rules of chess and shogi, use
/// [`fen!`](crate::fen) and [`sfen!`](crate::sfen); for those of another game, declare
/// it with [`game!`](crate::game). For the text instead of a value, use
/// [`feen_str!`](crate::feen_str).
///
/// # Options
///
/// The grammar allows any board, and so most typing mistakes. Options say what is meant, in any
/// order. [`Checks`](crate::Checks) applies the same ones at run time.
///
/// | Option | Effect |
/// |---|---|
/// | `shape = [8, 8]` | Demands this shape, outermost size first |
/// | `pieces = "KQRBNP"` | Allows only these letters, in either case, on the board and in hand |
/// | `hand = "RBGSNLP"` | Allows only these unmarked pieces in hand; `""` demands empty hands |
/// | `strict` | Demands [the stricter rules of FEEN v1.0.0](crate::Checks::strict) |
/// | `irregular` | Allows an uneven board that looks like a typo |
/// | `diagram` | Takes the text for a [picture of the board](crate::guide::pictures) |
///
/// # Compile errors
///
/// - A field is missing or extra, or the fields are not separated by single spaces.
/// - A piece is not what [`epin!`](crate::epin) takes, or a count is 0 or starts with 0.
/// - The hands or the styles lack their `/`, or both styles have one case.
/// - The text is FEN or SFEN. The error gives its FEEN.
/// - It has more than 1,048,576 squares or pieces in one hand, 65,536 ranks, 255 dimensions or
///   32 MiB.
/// - It is a [likely typo](crate::guide::notations#likely-typos), such as a board with one short rank,
///   or the text `""` or `"startpos"`.
/// - It fails an option's check.
/// - A picture is misdrawn, or is given without `diagram`.
/// - An option is unknown, repeated or malformed, or contradicts another.
#[macro_export]
macro_rules! feen {
    ($($text_and_options:tt)*) => {
        $crate::__private::feen!($crate $($text_and_options)*)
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
