//! From the bytes of a file to the bytes of a book. It uses no compiler API, so it can be fuzzed.

mod findings;
mod lines;
mod operations;
mod shelf;

use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::value::{Grammar, Source};

use self::findings::Findings;
use self::lines::{Line, decode, lines};
use self::operations::Operations;
use self::shelf::Shelf;
use crate::heap::Heap;

pub(crate) struct Book {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<String>,
}

/// The book, or the messages for what is wrong with the file at `path`.
pub(crate) fn compile(path: &str, bytes: &[u8], grammar: Grammar) -> Result<Book, Vec<String>> {
    let text = decode(bytes).map_err(|message| vec![format!("{path}:{message}")])?;
    let (mut errors, mut warnings) = (Findings::new(path), Findings::new(path));
    let mut shelf = Shelf::default();
    for line in lines(&text).filter(Line::has_position) {
        let mut reading = match grammar.from(Source::Line).read::<Heap>(line.text) {
            Ok(reading) => reading,
            Err(error) => {
                errors.add(line, error.span().start, &error.report(line.text));
                continue;
            }
        };
        if let Some(warning) = reading.warning {
            warnings.add(line, warning.span().start, &warning.report(line.text));
        }
        let counters = [grammar == Grammar::Game(&CHESS), grammar == Grammar::Game(&SHOGI)];
        match Operations::read(line.text, reading.end, &mut reading.extras, counters) {
            Ok(operations) => shelf
                .add(reading.position.view(), line.number, reading.extras, &operations)
                .map_err(|limit| vec![format!("{path}:{}:1: {limit}", line.number)])?,
            Err(refusal) => errors.add(line, refusal.span.start, &refusal.report(line.text)),
        }
    }
    match (errors.finish("bad line"), shelf.finish()) {
        (errors, _) if !errors.is_empty() => Err(errors),
        (_, None) => {
            Err(vec![format!("{path}: the file has no positions, expected one on each line")])
        }
        (_, Some(bytes)) => Ok(Book { bytes, warnings: warnings.finish("likely typo") }),
    }
}
