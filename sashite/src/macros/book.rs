/// A [`Book`](crate::Book) of [`Fen`](crate::Fen)s, from a file of FEN or EPD.
///
/// ```
/// use sashite::{Book, Fen, include_fen};
///
/// static BOOK: Book<Fen> = include_fen!("books/openings.epd");
///
/// let start = BOOK.get(0).unwrap();
/// assert_eq!(start.operation("id"), Some("Start"));
/// assert_eq!(start.value().position().piece_count(), 32);
/// ```
///
/// A relative path starts at the folder of the calling crate's `Cargo.toml`. For a generated file,
/// write `concat!(env!("OUT_DIR"), "/book.epd")`. Editing the file rebuilds the crate.
///
/// # The file
///
/// It is UTF-8, or UTF-16 with a byte-order mark, with any line ends. Each line is blank, a comment
/// that starts with `#`, or one position with optional operations, such as `bm e4; id "a; b";` or
/// `;D1 20 ;D2 400`. Operations start after a `;`, or after the fourth field and any counters.
/// `hmvc` and `fmvn` set the counters.
///
/// # Compile errors
///
/// - The file cannot be read, holds bytes that are not text, or has no positions.
/// - It is larger than 64 MiB, or has more than 67,108,864 squares in all.
/// - A line is not what [`fen!`](crate::fen) takes, or has an operation with no name or an open
///   quote. The first 10 such lines are shown as `path:line:column`, and the rest are counted.
#[macro_export]
macro_rules! include_fen {
    ($($path:tt)*) => {
        $crate::__private::include_fen!($crate $($path)*)
    };
}

/// A [`Book`](crate::Book) of [`Sfen`](crate::Sfen)s, from a file of SFEN.
///
/// The path and the file are as for [`include_fen!`], with operations after the third field and the
/// move number.
///
/// ```
/// use sashite::{Book, Sfen, include_sfen, sfen};
///
/// static BOOK: Book<Sfen> = include_sfen!("books/openings.sfen");
///
/// let start = BOOK.find(sfen!("startpos").position()).unwrap();
/// assert_eq!(start.operation("bm"), Some("7g7f 2g2f"));
/// ```
///
/// # Compile errors
///
/// - Those of [`include_fen!`] for the file, and those of [`sfen!`](crate::sfen) for each line.
#[macro_export]
macro_rules! include_sfen {
    ($($path:tt)*) => {
        $crate::__private::include_sfen!($crate $($path)*)
    };
}

/// A [`Book`](crate::Book) of [`Position`](crate::Position)s, from a file of FEEN.
///
/// The path and the file are as for [`include_fen!`], with operations after the third field. It
/// takes the options of [`feen!`](crate::feen), and gives the same warning.
///
/// ```
/// use sashite::{Book, Position, include_feen};
///
/// static BOOK: Book<Position> =
///     include_feen!("books/dobutsu.feen", shape = [4, 3], pieces = "LGEC");
///
/// assert!(BOOK.iter().all(|entry| entry.value().piece_count() == 8));
/// ```
///
/// # Compile errors
///
/// - Those of [`include_fen!`] for the file, and those of [`feen!`](crate::feen) for each line and
///   for the options. Any blanks may stand around and between fields.
/// - A line has only a placement, or no board.
#[macro_export]
macro_rules! include_feen {
    ($($path_and_options:tt)*) => {
        $crate::__private::include_feen!($crate $($path_and_options)*)
    };
}
