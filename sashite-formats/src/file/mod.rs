//! Turns the bytes of a file into those of a book: decodes them, and runs the reader for their layout.

mod decode;
mod foreign;
mod other_formats;

use sashite_syntax::book::{self, is_polyglot};
use sashite_syntax::text::limits::{MIB, TEXT_MIB};

use self::decode::decode;
use self::other_formats::HEAD_BYTES;
use crate::book::{Collector, Ply, Request, Storing, Target};
use crate::line_layouts::{self, pos, yaneuraou};
use crate::location::Location;
use crate::{pgn, polyglot, table};

/// Checks the `bytes` of a file, and lays its positions out as a book, which `BookView` reads.
///
/// The file is a table if the request names a column. Otherwise its text decides whether it is PGN,
/// a YaneuraOu book, a book of `pos` lines, or one position a line.
///
/// # Errors
///
/// Fails if the file is not text, has a bad line, has no entries, or passes a limit.
/// Each message starts with the request's path, and is ready to be shown.
pub fn compile(request: &Request<'_>, bytes: &[u8]) -> Result<Vec<u8>, Vec<String>> {
    if is_polyglot(bytes) {
        let message = "this is a Polyglot book, expected text\nhelp: `include_polyglot!` reads it";
        return Err(request.refuse_file(message));
    }
    read_text(request, bytes, Target::Book, &|collector| collector.finish())
}

/// Like [`compile`], but the result is a Polyglot book. The request must be for `plies` of chess.
///
/// # Errors
///
/// Those of `compile`.
pub fn cut_polyglot(request: &Request<'_>, bytes: &[u8]) -> Result<Vec<u8>, Vec<String>> {
    if is_polyglot(bytes) {
        let message = "this is a Polyglot book already, and has no games to cut";
        let help = "leave out `plies` and the other options";
        return Err(request.refuse_file(format_args!("{message}\nhelp: {help}")));
    }
    read_text(request, bytes, Target::Polyglot, &|collector| {
        let plies = collector.finish_plies()?;
        if !request.counts_results() {
            return Ok(polyglot::lay_out(&plies, |ply| ply.count));
        }
        let scoring: Vec<Ply> = plies.into_iter().filter(|ply| ply.half_points() > 0).collect();
        if scoring.is_empty() {
            let message = "`results` leaves the book empty, since no move has won or drawn a game";
            return Err(request.refuse_file(message));
        }
        Ok(polyglot::lay_out(&scoring, Ply::half_points))
    })
}

/// Checks the `bytes` of the Polyglot book at `path`.
///
/// # Errors
///
/// Fails if they are no such book. The message starts with the path, and is ready to be shown.
pub fn check_polyglot(path: &str, bytes: &[u8]) -> Result<(), String> {
    let Err(error) = book::check_polyglot(bytes) else { return Ok(()) };
    Err(format!("{path}: {}", other_formats::explain_polyglot(bytes, error)))
}

/// Turns all that has been read into the bytes of a book, or into messages.
type Finish<'a> = &'a dyn Fn(Collector<'_>) -> Result<Vec<u8>, Vec<String>>;

fn read_text(
    request: &Request<'_>,
    bytes: &[u8],
    target: Target,
    finish: Finish<'_>,
) -> Result<Vec<u8>, Vec<String>> {
    let with_path = |message: String| vec![format!("{}:{message}", request.path)];
    let text = decode(bytes, request.encoding).map_err(|message| {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
        other_formats::explain(request, &head, with_path(message), /* is_widespread */ true)
    })?;
    if let Some(start) = overlong_line(&text)
        && !pgn::is_pgn(&text)
    {
        let message = format!("this line is longer than the limit of {TEXT_MIB} MiB");
        return Err(with_path(format!("{}: {message}", Location::of(&text, start))));
    }
    let mut collector = read(request, &text, target, Storing::WhileLikelyToFit);
    if collector.needs_second_pass() {
        collector = read(request, &text, target, Storing::Always);
    }
    finish(collector).map_err(|errors| {
        let is_widespread = errors.len() > 1;
        other_formats::explain(request, &text, errors, is_widespread)
    })
}

/// Where a line starts that is longer than a position's text may be. Only PGN, which may have all its
/// games on one line, can be read with such a line.
fn overlong_line(text: &str) -> Option<usize> {
    const LIMIT: usize = TEXT_MIB * MIB as usize;
    if text.len() <= LIMIT {
        return None;
    }
    // A search for one character is fast even unoptimised, so there is one for each line break.
    let is_overlong = |piece: &&str| piece.len() > LIMIT;
    let between_feeds = text.split('\n').filter(is_overlong);
    let line = between_feeds.flat_map(|piece| piece.split('\r')).find(is_overlong)?;
    Some(line.as_ptr().addr() - text.as_ptr().addr())
}

/// Makes one pass over the file, with the reader for its layout.
fn read<'f>(
    request: &'f Request<'f>,
    text: &'f str,
    target: Target,
    storing: Storing,
) -> Collector<'f> {
    let mut collector = Collector::new(request, text, target, storing);
    if let Some((line, refusal)) = foreign::explain(request, text) {
        collector.refuse_in(line, refusal);
    } else if let Some(column) = request.column {
        table::read(column, &mut collector);
    } else if request.notation().is_chess()
        && pgn::is_pgn(text)
        && !pgn::has_operations(request, text)
    {
        pgn::read(&mut collector);
    } else if request.notation().is_chess() && pos::is_book(request, text) {
        pos::read(&mut collector);
    } else if request.notation().is_shogi() && yaneuraou::is_book(request, text) {
        yaneuraou::read(&mut collector);
    } else {
        line_layouts::read(&mut collector);
    }
    collector
}
