//! From the bytes of a file to the bytes of a book. It uses no compiler API, so it can be fuzzed.

use std::fmt::Display;

use encoding_rs::{DecoderResult, UTF_8};
use sashite_syntax::engine::fen::Chess;
use sashite_syntax::engine::sfen::Shogi;
use sashite_syntax::feen::Checks;
use sashite_syntax::file::{self, Line};
use sashite_syntax::layout::{Extras, PositionView, Record, write_contents};
use sashite_syntax::limits::FILE_SQUARES;
use sashite_syntax::{ParseError, Warning};

use crate::laid_out::{LaidOut, Scratch};

/// More lines than this are counted but not shown.
const MOST_SHOWN: usize = 10;

#[derive(Clone, Copy)]
pub(crate) enum Format<'c> {
    Feen(&'c Checks),
    Fen,
    Sfen,
}

pub(crate) struct Book {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<String>,
}

/// The book, or the messages for what is wrong with the file at `path`.
pub(crate) fn compile(path: &str, bytes: &[u8], format: Format<'_>) -> Result<Book, Vec<String>> {
    let text = decode(path, bytes).map_err(|message| vec![message])?;

    // A short line can spell a large board, so nothing is laid out until the limit has been
    // checked.
    let (mut errors, mut warnings) = (Findings::new(path), Findings::new(path));
    let (mut squares, mut valid) = (0, Vec::new());
    for line in file::lines(&text).filter(Line::has_position) {
        match check(line.text, format) {
            Ok((size, warning)) => {
                squares += size;
                if squares > FILE_SQUARES {
                    let limit =
                        format!("the file passes the limit of {FILE_SQUARES} squares in all");
                    return Err(vec![format!("{path}:{}:1: {limit}", line.number)]);
                }
                if let Some(warning) = warning {
                    warnings.add(line, warning.span().start, &warning.report(line.text));
                }
                valid.push(line);
            }
            Err(error) => errors.add(line, error.span().start, &error.report(line.text)),
        }
    }
    if errors.count > 0 {
        return Err(errors.finish("bad line"));
    } else if valid.is_empty() {
        return Err(vec![format!("{path}: the file has no positions, expected one on each line")]);
    }

    let mut records = Records::default();
    for line in valid {
        records.add(line, format).expect("the same line was valid before");
    }
    Ok(Book { bytes: records.finish(), warnings: warnings.finish("likely typo") })
}

fn decode(path: &str, bytes: &[u8]) -> Result<String, String> {
    // UTF-16 takes at most half as much again in UTF-8. The decoder wants room for one more
    // character.
    let mut text = String::with_capacity(bytes.len() / 2 * 3 + 8);
    let (result, _) =
        UTF_8.new_decoder().decode_to_string_without_replacement(bytes, &mut text, true);
    // UTF-16 without its byte-order mark is well-formed UTF-8, full of zeros.
    let end = match (text.find('\0'), result) {
        (None, DecoderResult::InputEmpty) => return Ok(text),
        (zero, _) => zero.unwrap_or(text.len()),
    };
    // A stand-in for the bad bytes makes theirs the last line, even if they start it.
    text.replace_range(end.., "?");
    let line = file::lines(&text).last().expect("the text is not empty");
    let (number, column) = (line.number, line.column(line.text.len() - 1));
    Err(format!(
        "{path}:{number}:{column}: found bytes that are not text\nhelp: save the file as UTF-8"
    ))
}

/// A valid line's number of squares, and its likely typo.
fn check(line: &str, format: Format<'_>) -> Result<(usize, Option<Warning>), ParseError> {
    let (mut chess, mut shogi) = (Chess::BLANK, Shogi::BLANK);
    let position = match format {
        Format::Feen(checks) => {
            let board = file::feen_line(line, checks, &mut [])?.0.board;
            return Ok((board.square_count(), checks.warning(&board)));
        }
        Format::Fen => file::fen_line(line, &mut chess).map(|_| chess.position())?,
        Format::Sfen => file::sfen_line(line, &mut shogi).map(|_| shogi.position())?,
    };
    Ok((position.board.square_count(), None))
}

/// The errors or the warnings of one file.
struct Findings<'p> {
    path: &'p str,
    shown: Vec<String>,
    count: usize,
}

impl<'p> Findings<'p> {
    const fn new(path: &'p str) -> Self {
        Self { path, shown: Vec::new(), count: 0 }
    }

    fn add(&mut self, line: Line<'_>, offset: usize, report: &dyn Display) {
        self.count += 1;
        if self.count <= MOST_SHOWN {
            self.shown.push(format!(
                "{}:{}:{}: {report}",
                self.path,
                line.number,
                line.column(offset)
            ));
        }
    }

    fn finish(mut self, noun: &str) -> Vec<String> {
        let rest = self.count - self.shown.len();
        if rest > 0 {
            self.shown.push(format!(
                "{}: and {rest} more {noun}{}",
                self.path,
                if rest == 1 { "" } else { "s" }
            ));
        }
        self.shown
    }
}

#[derive(Default)]
struct Records {
    bytes: Vec<u8>,
    /// Where each record's key starts and ends.
    keys: Vec<(usize, usize)>,
    ends: Vec<usize>,
}

impl Records {
    fn add(&mut self, line: Line<'_>, format: Format<'_>) -> Result<(), ParseError> {
        match format {
            Format::Feen(_) => {
                let mut scratch = Scratch::new();
                let (position, operations) =
                    file::feen_line(line.text, &Checks::NONE, &mut scratch.0)?;
                self.push(
                    LaidOut::new(&position, &scratch).view(),
                    line,
                    Extras::DEFAULT,
                    operations,
                );
            }
            Format::Fen => {
                let mut chess = Chess::BLANK;
                let operations = file::fen_line(line.text, &mut chess)?;
                self.push(chess.position(), line, chess.extras, operations);
            }
            Format::Sfen => {
                let mut shogi = Shogi::BLANK;
                let operations = file::sfen_line(line.text, &mut shogi)?;
                self.push(shogi.position(), line, shogi.extras, operations);
            }
        }
        Ok(())
    }

    fn push(
        &mut self,
        position: PositionView<'_>,
        line: Line<'_>,
        extras: Extras,
        operations: &str,
    ) {
        let record =
            Record { position, line: line.number, extras, operations: operations.as_bytes() };
        let start = self.bytes.len();
        let key = record.write(&mut |part| self.bytes.extend_from_slice(part));
        self.keys.push((start, start + key));
        self.ends.push(self.bytes.len());
    }

    fn finish(self) -> Vec<u8> {
        let keys = self.keys.iter().map(|&(start, end)| &self.bytes[start..end]);
        let mut sorted: Vec<(&[u8], usize)> = keys.zip(0..).collect();
        sorted.sort_by(|a, b| a.0.cmp(b.0));
        let by_key: Vec<usize> = sorted.iter().map(|&(_, number)| number).collect();
        let mut book = Vec::new();
        write_contents(&self.ends, &by_key, &mut |part| book.extend_from_slice(part));
        book.extend_from_slice(&self.bytes);
        book
    }
}
