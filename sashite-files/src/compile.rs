//! The entry point, which chooses the reader for a file's layout and runs it.

use sashite_syntax::value::BuiltIn;

use crate::collector::{Collector, CompiledBook};
use crate::decode::decode;
use crate::request::Request;
use crate::size::Storing;
use crate::{foreign_file, lines, numbered_lines, other_format, pgn, table, yaneuraou};

/// Checks the `bytes` of a file, and lays its positions out as a book.
///
/// The file is a table if the request names a column. Otherwise its text decides whether it is PGN,
/// a YaneuraOu book, or one position a line.
///
/// # Errors
///
/// Fails if the file is not text, has a bad line, has no entries, or passes a limit.
/// Each message starts with the request's path, and is ready to be shown.
pub fn compile(request: &Request<'_>, bytes: &[u8]) -> Result<CompiledBook, Vec<String>> {
    let with_path = |message: String| vec![format!("{}:{message}", request.path)];
    let text = decode(bytes, request.encoding).map_err(|message| {
        with_path(other_format::explain_bytes(request, bytes).unwrap_or(message))
    })?;
    let mut collector = read(request, &text, Storing::WhileLikelyToFit);
    if collector.needs_second_pass() {
        collector = read(request, &text, Storing::Always);
    }
    collector
        .finish()
        .map_err(|errors| other_format::explain(request, &text).map_or(errors, with_path))
}

/// Makes one pass over the file, with the reader for its layout.
fn read<'f>(request: &'f Request<'f>, text: &'f str, storing: Storing) -> Collector<'f> {
    let mut collector = Collector::new(request, text, storing);
    if let Some((line, refusal)) = foreign_file::explain(request, text) {
        collector.refuse_in(line, &refusal);
    } else if let Some(column) = request.column {
        table::read(column, &mut collector);
    } else if request.built_in() == Some(BuiltIn::Chess)
        && pgn::is_pgn(text)
        && !numbered_lines::has_operations(request, text)
    {
        pgn::read(&mut collector);
    } else if request.built_in() == Some(BuiltIn::Shogi) && yaneuraou::is_book(text) {
        yaneuraou::read(&mut collector);
    } else {
        lines::read(&mut collector);
    }
    collector
}
