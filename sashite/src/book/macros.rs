//! The fronts of the macros that compile a file.

/// A [`Book`](crate::Book) of [`Fen`](crate::Fen)s, from a file of FEN, EPD, PGN or CSV.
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
/// The guide's page [Files](crate::guide::files) has the encodings, and the rules of each layout.
///
/// | Layout | Entries | Options |
/// |---|---|---|
/// | [A position or moves on each line](crate::guide::files#a-line) | One a line, with operations such as `bm e4;` | |
/// | [PGN](crate::guide::files#pgn) | The last position of each game, with `moves` and its tags | |
/// | [A book of games](crate::guide::files#books-of-games) | One for each position and move played from it | `plies` or `plies = 20`, with any of `min_count = 2`, `mainline` and `results` |
/// | [`pos` lines](crate::guide::files#moves-listed-under-a-position) | One a move, with `sm` and any `count` | |
/// | [CSV or TSV](crate::guide::files#tables) | One a row, with the other cells as operations | `column = "fen"` |
///
/// Any layout takes `encoding = "latin1"`, `moves = "bm best"`, `played = "Moves"`, `lenient`, and
/// the options of [`fen!`](crate::fen) that check a position.
///
/// # Compile errors
///
/// - The file cannot be read, holds bytes that are not text, or has no positions.
/// - It is larger than 64 MiB, or its entries pass 67,108,864 squares in all.
/// - A position or move is not what [`fen!`](crate::fen) takes.
/// - An operation has an open quote, or what follows a position looks like a mistake.
/// - An `sm` is not one legal move, or a move in `bm`, `am`, `pm` or `pv` is not legal.
/// - A `count` is not a whole number, or `moves`, `played` or `results` finds nothing to act on.
/// - A table lacks the column, or a row does not fit the header.
///
/// The first 10 bad lines are shown as `path:line:column`, and the rest are counted.
#[macro_export]
macro_rules! include_fen {
    ($($path:tt)*) => {
        $crate::__private::include_fen!($crate $($path)*)
    };
}

/// A [`Book`](crate::Book) of [`Sfen`](crate::Sfen)s, from a file of SFEN.
///
/// The path, the file and the options are as for [`include_fen!`], but without `chess960` and
/// `reachable`. In place of PGN, it reads the books of the engine YaneuraOu, with an entry for each
/// move.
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
/// The path and the file are as for [`include_fen!`], but a file cannot have moves. It takes `column`,
/// `encoding`, `lenient` and the options of [`feen!`](crate::feen).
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

/// A [`Polyglot`](crate::Polyglot) book, from a `.bin` file or cut from games.
///
/// ```
/// use sashite::{Polyglot, include_polyglot};
///
/// static BOOK: Polyglot = include_polyglot!("books/book.bin");
/// static CUT: Polyglot = include_polyglot!("books/games.pgn", plies = 20, min_count = 2);
///
/// assert_eq!(CUT.as_bytes().len(), 16 * CUT.len());
/// ```
///
/// The path is as for [`include_fen!`]. With no option, the program holds the file's own bytes.
///
/// With `plies`, the file and the options are those of [`include_fen!`]. A move's weight is its count.
/// With `results`, it is two for each win and one for each draw, and a move that weighs 0 is left out.
/// If a position's weights pass 65,535, they are scaled down together, and none becomes 0.
///
/// # Compile errors
///
/// - The `.bin` file cannot be read, is larger than 256 MiB, or has no move.
/// - Its length is no multiple of 16, its keys are out of order, or no piece could make a move in it.
/// - With `plies`, those of [`include_fen!`].
#[macro_export]
macro_rules! include_polyglot {
    ($($path_and_options:tt)*) => {
        $crate::__private::include_polyglot!($crate $($path_and_options)*)
    };
}
