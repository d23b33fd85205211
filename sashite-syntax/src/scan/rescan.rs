//! Walks the text of a placement that has already been scanned, by ranks or by pieces.
//!
//! The first scan keeps only totals, so the checks and errors that need details read it again.

use core::iter;
use core::ops::Range;

use super::Cursor;
use super::rank::{Tally, scan_rank};
use crate::layout::Planes;
use crate::value::{Field, Piece, Rank};

/// Each rank from `cursor` on, with the span of its text. It stops at a rank that is invalid.
pub(crate) fn ranks(cursor: Cursor<'_>) -> impl Iterator<Item = (Rank, Range<usize>)> + Clone {
    let mut next_rank = Some(cursor);
    (0..).map_while(move |index| {
        let mut cursor = next_rank.take()?;
        let start = cursor.at;
        let mut tally = Tally::default();
        // Planes with no room make the scanner count the squares without storing them.
        let mut no_planes = Planes::of(&mut [], 0);
        loop {
            scan_rank(&mut cursor, &mut tally, &mut no_planes).ok()?;
            // The board of a FEN may have `~` after a promoted piece. The scanner knows only FEEN
            // and stops there, so the rank is resumed after the mark.
            let skipped_tilde = cursor.field == Field::Board && cursor.eat(b'~');
            if !skipped_tilde {
                break;
            }
        }
        let end = cursor.at;
        // Another rank follows only if there is a slash, and it starts after the last one.
        while cursor.eat(b'/') {
            next_rank = Some(cursor);
        }
        let rank = Rank { index, width: tally.squares, separator: cursor.at - end };
        Some((rank, start..end))
    })
}

/// Each piece from `cursor` on, as the index of its square, the piece, and the span of its text.
pub(crate) fn pieces(mut cursor: Cursor<'_>) -> impl Iterator<Item = (usize, Piece, Range<usize>)> {
    let mut next_index = 0;
    iter::from_fn(move || {
        // Skip the slashes and the counts of empty squares.
        while let Some(b'0'..=b'9' | b'/') = cursor.peek() {
            cursor.eat(b'/');
            next_index += cursor.number() as usize;
        }
        let start = cursor.at;
        let piece = cursor.piece()?;
        let index = next_index;
        next_index += 1;
        Some((index, piece, start..cursor.at))
    })
}
