//! The first field: ranks of pieces and counts, between runs of slashes.

use super::ranks::{Ranks, nested_shape};
use crate::cursor::Cursor;
use crate::error::{Expected, Fault};
use crate::layout::{Header, RANK_BYTES, Square, rank_bytes};
use crate::notation::{Field, Notation, Source};
use crate::rank::{Alphabet, Class, Tally};
use crate::{ParseError, Piece, limits};

static ALPHABET: Alphabet =
    Alphabet::new(b"+-", b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", b"");

/// A valid placement.
#[derive(Clone, Copy, Debug)]
pub struct ScannedBoard<'t> {
    /// At the field's start.
    pub(super) cursor: Cursor<'t>,
    pub(super) end: usize,
    pub(super) header: Header,
}

/// Reads a placement alone, and lays it out in the zeroed `out` if it fits there.
#[inline]
pub fn scan_placement<'t>(text: &'t str, out: &mut [u8]) -> Result<ScannedBoard<'t>, ParseError> {
    let mut cursor = Cursor::bounded(text, Notation::Placement, Source::Bare)?;
    let board = ScannedBoard::scan(&mut cursor, out)?;
    cursor.end(Expected::Square)?;
    Ok(board)
}

impl<'t> ScannedBoard<'t> {
    #[inline(always)]
    pub(super) fn scan(cursor: &mut Cursor<'t>, out: &mut [u8]) -> Result<Self, ParseError> {
        cursor.field = Field::Placement;
        let start = *cursor;
        let squares = Header::squares_of(out);
        let mut tally = Tally::default();
        scan_rank(cursor, &mut tally, squares)?;
        let width = tally.squares;
        let (mut ranks, mut longest, mut even) = (1, 0, width > 0);
        while cursor.eat(b'/') {
            let separator = cursor.at - 1;
            while cursor.eat(b'/') {}
            let run = cursor.at - separator;
            if run > longest {
                longest = run;
                if run >= limits::DIMENSIONS {
                    return Err(cursor.fault_since(separator, Fault::TooManyDimensions));
                }
            }
            if ranks == limits::RANKS {
                return Err(cursor.fault_since(separator, Fault::TooManyRanks));
            }
            ranks += 1;
            let before = tally.squares;
            scan_rank(cursor, &mut tally, squares)?;
            even &= tally.squares - before == width;
        }
        let Tally { squares, pieces } = tally;
        let header = Header { squares, pieces, ranks, dimension: longest + 1, regular: even };
        let mut board = Self { cursor: start, end: cursor.at, header };
        if even && longest <= 1 {
            if header.len() <= out.len() {
                header.write_with_shape(&[ranks, width][1 - longest..], out);
            }
        } else {
            board.header.regular = board.finish_by_ranks(out);
        }
        Ok(board)
    }

    /// Completes a board that is not a plain rectangle, which takes another look at its ranks.
    /// Returns whether it is regular.
    #[cold]
    fn finish_by_ranks(mut self, out: &mut [u8]) -> bool {
        let shape = if self.header.regular { nested_shape(&self) } else { None };
        self.header.regular = shape.is_some();
        if self.header.len() <= out.len() {
            match shape {
                Some(shape) => self.header.write_with_shape(&shape, out),
                None => self.write_rank_table(out),
            }
        }
        self.header.regular
    }

    fn write_rank_table(&self, out: &mut [u8]) {
        let (rows, mut end) = (self.header.write(out).as_chunks_mut::<RANK_BYTES>().0, 0);
        for (row, rank) in rows.iter_mut().zip(self.ranks()) {
            end += rank.width;
            *row = rank_bytes(end, rank.separator);
        }
    }

    pub(super) fn ranks(&self) -> Ranks<'t> {
        Ranks::new(self.cursor)
    }

    pub(crate) const fn is_regular(&self) -> bool {
        self.header.regular
    }

    /// The number of squares.
    pub const fn square_count(&self) -> usize {
        self.header.squares
    }

    /// The length of its layout.
    #[inline]
    pub const fn layout_len(&self) -> usize {
        self.header.len()
    }

    /// Lays it out in the zeroed `out`, for a board that did not fit the first time.
    pub fn lay_out(self, out: &mut [u8]) {
        Self::scan(&mut { self.cursor }, out).expect("the same text was valid before");
    }
}

/// Reads up to the first byte that is no part of a piece or a count.
#[inline(always)]
pub(crate) fn scan_rank(
    cursor: &mut Cursor<'_>,
    tally: &mut Tally,
    squares: &mut [Square],
) -> Result<(), ParseError> {
    loop {
        let start = cursor.at;
        let last = ALPHABET.read(cursor, tally, squares);
        let finished =
            !last.is_sign() && !matches!(cursor.peek(), Some(b'0'..=b'9' | b'^' | b'\''));
        if !finished {
            (cursor.at, *tally) = finish_item(*cursor, *tally, last, squares)?;
        }
        if tally.squares > limits::SQUARES {
            return Err(cursor.fault_since(start, Fault::TooManySquares));
        }
        if finished {
            return Ok(());
        }
    }
}

/// Reads in full the item at which the inner loop stopped: a longer count, a piece with a mark
/// after it, or a mistake. It takes and returns values so that the caller's stay in registers.
#[inline(never)]
fn finish_item(
    mut cursor: Cursor<'_>,
    mut tally: Tally,
    last: Class,
    squares: &mut [Square],
) -> Result<(usize, Tally), ParseError> {
    if last.is_sign() {
        cursor.at -= 1;
    } else if let Some(b'0'..=b'9') = cursor.peek() {
        if last.is_digit() {
            cursor.at -= 1;
            tally.squares -= usize::from(cursor.text[cursor.at] - b'0');
        }
        tally.squares += cursor.count(limits::SQUARES, Fault::TooManySquares)?;
        return Ok((cursor.at, tally));
    } else if last.is_letter() {
        cursor.at -= 1;
        cursor.at -= usize::from(matches!(cursor.previous(), Some(b'+' | b'-')));
        tally = Tally { squares: tally.squares - 1, pieces: tally.pieces - 1 };
    }
    let piece = Piece::scan(&mut cursor)?;
    if let Some(square) = squares.get_mut(tally.squares) {
        *square = piece.square();
    }
    Ok((cursor.at, Tally { squares: tally.squares + 1, pieces: tally.pieces + 1 }))
}
