//! Reads the words around a position in FEEN, as in `position feen k1/1K / C/c moves b1a1`, for a
//! game that has the key `start` or `moves`.
//!
//! FEEN itself has no such words, and its reader takes a text that holds nothing else. So the
//! position is cut out of the command here, and its errors are moved back to their place.

use super::error::BadDeclared;
use crate::game::{Extent, Game, after_startpos, closing_words};
use crate::text::{Cursor, TextError, TextKind};

/// FEEN is a board, the hands and the styles.
const FEEN_FIELDS: usize = 3;

/// Reads a text that is one position, or in a file starts with one.
type ScanPosition<'s> = &'s mut dyn FnMut(&str, TextKind) -> Result<Extent, TextError<BadDeclared>>;

/// Reads `position` and `feen` if they are there, then a position or `startpos`, and then `moves`.
pub(crate) fn scan_feen_command(
    game: &Game,
    start: Cursor<'_>,
    text: &str,
    scan_position: ScanPosition<'_>,
) -> Result<Extent, TextError<BadDeclared>> {
    let notation = game.notation;
    let text_kind = start.text_kind;
    let mut cursor = start;
    if text_kind != TextKind::Bare {
        cursor.skip_blanks();
        cursor.eat_word(b"position");
        cursor.eat_word(notation.keyword());
    }
    if let Some(startpos) = game.start
        && cursor.eat_word(b"startpos")
    {
        scan_position(startpos, TextKind::Bare)?;
        return after_startpos(&mut cursor, notation).map_err(TextError::widen);
    }

    let offset = cursor.at;
    let end = if text_kind == TextKind::Bare { None } else { end_before_moves(cursor) };
    let mut position = &text[offset..end.unwrap_or(text.len())];
    if text_kind != TextKind::Bare {
        // A command that was read from a pipe ends with a line break.
        position = position.trim_ascii_end();
    }
    let extent = scan_position(position, text_kind).map_err(|error| TextError {
        start: error.start + offset as u32,
        end: error.end + offset,
        ..error
    })?;
    cursor.at = offset + extent.end;
    let moves_follow = closing_words(&mut cursor, notation).map_err(TextError::widen)?;
    Ok(Extent { end: cursor.at, moves_follow, ..extent })
}

/// Where the position at `cursor` ends, if the word `moves` follows it.
fn end_before_moves(mut cursor: Cursor<'_>) -> Option<usize> {
    for _ in 0..FEEN_FIELDS {
        cursor.at += cursor.word().len();
        let end = cursor.at;
        cursor.skip_blanks();
        if cursor.word() == b"moves" {
            return Some(end);
        }
    }
    None
}
