//! Walks the text of a board that has a game's own characters, for the sake of an error.
//!
//! This is what `rescan` does for other boards, with FEEN's scanner. That would take the `-` of a
//! wall for a mark, and would stop at the `.` of an empty square.

use core::iter;
use core::ops::Range;

use super::Cursor;
use crate::value::{Game, Rank, limits};

/// A count of empty squares, or one square with any marks.
struct BoardItem {
    squares: usize,
    span: Range<usize>,
}

/// Reads the next item of a rank. A character that the game lacks is taken for one square, so that
/// the ranks after it can still be counted.
fn next_item(game: &Game, cursor: &mut Cursor<'_>) -> Option<BoardItem> {
    let start = cursor.at;
    if cursor.at_field_end() || matches!(cursor.peek(), Some(b'/' | b'[')) {
        return None;
    }
    if cursor.peek()?.is_ascii_digit() {
        let squares = cursor.number().min(limits::SQUARES as u64) as usize;
        return Some(BoardItem { squares, span: start..cursor.at });
    }
    let letter_is_second = cursor.peek_second().is_some_and(|byte| byte.is_ascii_alphabetic());
    if letter_is_second && !game.writes_square_as(b'+') {
        cursor.eat(b'+');
    }
    cursor.at += cursor.found().0?.len_utf8();
    cursor.eat(b'~');
    Some(BoardItem { squares: 1, span: start..cursor.at })
}

/// Each rank from `cursor` on, with the span of its text.
pub(super) fn ranks<'t>(
    game: &'static Game,
    cursor: Cursor<'t>,
) -> impl Iterator<Item = (Rank, Range<usize>)> + use<'t> {
    let mut next_rank = Some(cursor);
    (0..).map_while(move |index| {
        let mut cursor = next_rank.take()?;
        let start = cursor.at;
        let items = iter::from_fn(|| next_item(game, &mut cursor));
        let width = items.fold(0, |width, item| (width + item.squares).min(limits::SQUARES));
        let end = cursor.at;
        while cursor.eat(b'/') {
            next_rank = Some(cursor);
        }
        Some((Rank { index, width, separator: cursor.at - end }, start..end))
    })
}

/// The span of what stands on the square at `index`, on a board that has the game's shape.
pub(super) fn square_span(
    game: &Game,
    mut cursor: Cursor<'_>,
    index: usize,
) -> Option<Range<usize>> {
    let mut squares_read = 0;
    loop {
        cursor.eat(b'/');
        let item = next_item(game, &mut cursor)?;
        squares_read += item.squares;
        if squares_read > index {
            return Some(item.span);
        }
    }
}
