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
/// | `strict` | Demands [today's published FEEN](crate::Checks::strict) |
/// | `irregular` | Silences the warning |
///
/// # The warning
///
/// An irregular board of 4 or more ranks, over two thirds of them of one width, gets a warning
/// that names the odd rank or separator. So do the literals `""` and `"startpos"`.
///
/// Stable Rust lets a macro warn only through deprecation, so it reads "use of deprecated function
/// `likely_typo`". `#[allow(deprecated)]` hides it, and `#[deny(deprecated)]` makes it an error.
///
/// # Compile errors
///
/// - A field is missing or extra, or the fields are not separated by single spaces.
/// - A piece is not what [`epin!`](crate::epin) takes, or a count is 0 or starts with 0.
/// - The hands or the styles lack their `/`, or both styles have one case.
/// - The text is FEN or SFEN. The error gives its FEEN.
/// - It has more than 1,048,576 squares or pieces in one hand, 65,536 ranks, 255 dimensions or
///   32 MiB.
/// - It fails an option's check.
/// - An option is unknown, repeated or malformed, or contradicts another.
#[macro_export]
macro_rules! feen {
    ($($text_and_options:tt)*) => {
        $crate::__private::feen!($crate $($text_and_options)*)
    };
}

/// A constant [`Fen`](crate::Fen), for chess and Chess960.
///
/// It also takes what an engine's log holds: a leading `position`, `fen` or both, `startpos`, and a
/// trailing `moves` with no moves after it.
///
/// ```
/// use sashite::{Fen, fen};
///
/// const KINGS: Fen = fen!("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// const PIECES: usize = KINGS.position().piece_count();
/// assert_eq!(PIECES, 2);
/// assert_eq!(KINGS, fen!("position fen 4k3/8/8/8/8/8/8/4K3 w"));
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
/// - Moves, EPD operations or a variant's fields follow.
#[macro_export]
macro_rules! fen {
    ($($text:tt)*) => {
        $crate::__private::fen!($crate $($text)*)
    };
}

/// A constant [`Sfen`](crate::Sfen), for shogi.
///
/// It also takes what an engine's log holds: a leading `position`, `sfen` or both, `startpos`, and
/// a trailing `moves` with no moves after it.
///
/// ```
/// use sashite::{Sfen, sfen};
///
/// const START: Sfen = sfen!("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1");
/// assert_eq!(START, sfen!("position startpos"));
/// ```
///
/// # Compile errors
///
/// - The board is not 9 by 9, has a letter outside `KRBGSNLP`, or has `+` on a king or a gold.
/// - The side to move is missing, or is not `b` or `w`.
/// - A hand holds a king, a promoted piece or over 1,048,576 pieces, or a count follows its piece.
/// - The move number is not a whole number up to `u32::MAX`.
/// - Moves or more fields follow.
#[macro_export]
macro_rules! sfen {
    ($($text:tt)*) => {
        $crate::__private::sfen!($crate $($text)*)
    };
}
