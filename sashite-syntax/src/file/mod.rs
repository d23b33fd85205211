//! Files of positions: one a line, each with optional EPD operations.

mod lines;
mod operations;

pub use self::lines::{Line, lines};
pub use self::operations::Operations;
use crate::ParseError;
use crate::cursor::Cursor;
use crate::engine::fen::Chess;
use crate::engine::sfen::Shogi;
use crate::error::Expected;
use crate::feen::{Checks, Scanned};
use crate::layout::Extras;
use crate::notation::{Field, Notation, Source};

/// Reads a line of FEEN like [`Checks::position`], and also returns the text of its operations.
pub fn feen_line<'t>(
    line: &'t str,
    checks: &Checks,
    out: &mut [u8],
) -> Result<(Scanned<'t>, &'t str), ParseError> {
    let position = checks.position(line, Source::Line, out)?;
    Ok((position, scan_operations(line, Notation::Feen, position.end, &mut { Extras::DEFAULT })?))
}

/// Reads a line of FEN or EPD into a blank `chess`, and returns the text of its operations.
pub fn fen_line<'t>(line: &'t str, chess: &mut Chess) -> Result<&'t str, ParseError> {
    let end = chess.scan(line, Source::Line)?;
    scan_operations(line, Notation::Fen, end, &mut chess.extras)
}

/// Reads a line of SFEN into a blank `shogi`, and returns the text of its operations.
pub fn sfen_line<'t>(line: &'t str, shogi: &mut Shogi) -> Result<&'t str, ParseError> {
    let end = shogi.scan(line, Source::Line)?;
    scan_operations(line, Notation::Sfen, end, &mut shogi.extras)
}

/// Validates the operations from `start`, and applies the first of each that sets a counter.
fn scan_operations<'t>(
    line: &'t str,
    notation: Notation,
    start: usize,
    extras: &mut Extras,
) -> Result<&'t str, ParseError> {
    let mut cursor = Cursor { at: start, ..operations::cursor(line, notation) };
    let (mut clock, mut number) = (None, None);
    while let Some(operation) = operations::scan(&mut cursor)? {
        let (slot, field) = match (&cursor.text[operation.name], notation) {
            (b"hmvc", Notation::Fen) => (&mut clock, Field::HalfmoveClock),
            (b"fmvn", Notation::Fen | Notation::Sfen) => (&mut number, Field::MoveNumber),
            _ => continue,
        };
        let mut value = Cursor {
            text: &cursor.text[..operation.value.end],
            at: operation.value.start,
            field,
            ..cursor
        };
        slot.get_or_insert(value.counter()?);
        value.end(Expected::Digit)?;
    }
    extras.halfmove_clock = clock.unwrap_or(extras.halfmove_clock);
    extras.set_move_number(number.unwrap_or(extras.move_number));
    Ok(line[start..].trim_ascii())
}
