//! FEEN: a placement, two hands and two styles. Nothing is trimmed, except in a line of a file.

mod diagnose;
mod fields;
mod options;
mod outline;
mod styles;
mod write;

pub(crate) use self::fields::ScannedPosition;
use self::options::{check_board, check_position};
use self::outline::outline_of;
pub use self::write::{write, write_hand, write_placement};
use super::Parsed;
use crate::error::{BadOptions, Expected, ParseError, Reason, TextError};
use crate::layout::{OwnedPosition, STACK_BUFFER_LEN, Store};
use crate::scan::{Cursor, ScannedBoard, ScannedHand, Spans};
use crate::value::{FeenOptions, Field, Grammar, Source};

/// The grammar of a text that may be a placement or a whole position.
pub fn grammar_of(text: &str, options: FeenOptions) -> Grammar {
    // Blanks at either end don't make a field: `"8/8 "` is a placement with a mistake.
    let inner = text.trim_ascii().as_bytes();
    let has_fields = inner.contains(&b' ') || inner.contains(&b'\t');
    if has_fields { Grammar::Feen(options) } else { Grammar::Placement(options) }
}

/// Options that no position could meet become an error that points at no text.
impl From<BadOptions> for ParseError {
    fn from(problem: BadOptions) -> Self {
        let cursor = Cursor::new("").within(Field::Options);
        cursor.error_here(Reason::Options(problem)).under(Grammar::Feen(FeenOptions::NONE))
    }
}

/// Reads a position by the grammar alone.
#[inline]
pub fn read<S: Store>(text: &str) -> Result<OwnedPosition<S>, ParseError> {
    let mut stack = [0; STACK_BUFFER_LEN];
    // A caller that only validates keeps nothing, so its board need not be laid out.
    let out: &mut [u8] = if S::KEEPS { &mut stack } else { &mut [] };
    match ScannedPosition::scan(text, Source::Bare, out) {
        Ok(scanned) => Ok(scanned.keep(&stack)),
        Err(error) => Err(error.under(Grammar::Feen(FeenOptions::NONE))),
    }
}

/// Reads a position that must meet `options`.
pub fn read_checked<S: Store>(
    text: &str,
    source: Source,
    options: FeenOptions,
) -> Result<Parsed<S>, ParseError> {
    let mut stack = [0; STACK_BUFFER_LEN];
    let refuse = |error: TextError| error.under(Grammar::Feen(options));
    let scanned = ScannedPosition::scan_out_of_line(text, source, &mut stack).map_err(refuse)?;
    if !matches!(options, FeenOptions::NONE) {
        check_position(&scanned, &options)
            .map_err(|error| refuse(scanned.spans().locate(error)))?;
    }
    let outline = outline_of(&scanned.board, &options);
    Ok(Parsed { outline, ..Parsed::new(scanned.keep(&stack), scanned.end) })
}

/// Reads a placement alone.
pub fn read_placement<S: Store>(text: &str, options: FeenOptions) -> Result<Parsed<S>, ParseError> {
    scan_placement(text, &options).map_err(|error| error.under(Grammar::Placement(options)))
}

#[inline]
fn scan_placement<S: Store>(text: &str, options: &FeenOptions) -> Result<Parsed<S>, TextError> {
    let mut cursor = Cursor::bounded(text, Source::Bare)?;
    let mut stack = [0; STACK_BUFFER_LEN];
    let board = ScannedBoard::scan_out_of_line(&mut cursor, &mut stack)?;
    cursor.end(Expected::Square)?;
    check_board(&board, options).map_err(|error| Spans::new(board.cursor).locate(error))?;
    let outline = outline_of(&board, options);
    let position = OwnedPosition::of_board(board.keep(&stack));
    Ok(Parsed { outline, ..Parsed::new(position, text.len()) })
}

/// Reads one hand alone.
pub fn read_hand<S: Store>(text: &str) -> Result<S, ParseError> {
    scan_hand(text).map_err(|error| error.under(Grammar::Hand))
}

#[inline]
fn scan_hand<S: Store>(text: &str) -> Result<S, TextError> {
    let mut cursor = Cursor::bounded(text, Source::Bare)?.within(Field::Hand);
    let hand = ScannedHand::scan(&mut cursor)?;
    cursor.end(Expected::HandItem)?;
    Ok(hand.keep(cursor))
}
