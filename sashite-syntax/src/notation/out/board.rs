//! Writes a board, with a fast path for flat boards of up to nine files.

use core::fmt;

use super::writer::{CAPACITY, TextWriter};
use crate::layout::BoardView;
use crate::value::Piece;

/// Up to this width, every count of empty squares is one digit.
const SHORT_RANK: usize = 9;
/// The length of a piece with every mark, such as `+K^'`.
const LONGEST_PIECE: usize = 4;

/// Whether pieces are written with their marks, or as bare letters.
#[derive(Clone, Copy)]
pub(crate) enum Marks {
    Omit,
    Keep,
}

impl Marks {
    #[inline]
    const fn apply(self, piece: Piece) -> Piece {
        match self {
            Self::Omit => piece.unmarked(),
            Self::Keep => piece,
        }
    }
}

/// A function that writes one piece of a board.
type WritePiece<'f> = &'f dyn Fn(&mut TextWriter<'_>, Piece) -> fmt::Result;

impl TextWriter<'_> {
    /// Writes a board whose pieces are spelled as in FEEN.
    pub(crate) fn board(&mut self, board: BoardView<'_>, marks: Marks) -> fmt::Result {
        let width = board.rank(0).len();
        if !board.header().is_flat() || width > SHORT_RANK {
            return self.any_board(board, None, &|out, piece| out.piece(marks.apply(piece)));
        }
        let table = match marks {
            Marks::Omit => &WITHOUT_MARKS,
            Marks::Keep => &WITH_MARKS,
        };
        let suffixes = board.suffixes();
        for (rank, squares) in board.bytes().chunks_exact(width).enumerate() {
            // `short_squares` never flushes, so there must be room for the longest rank.
            if self.len >= CAPACITY - LONGEST_PIECE * SHORT_RANK {
                self.flush()?;
            }
            // The table knows nothing of `^` and `'`, so a piece with either is written by itself.
            let mut start = 0;
            for (file, &suffix) in suffixes.iter().skip(rank * width).take(width).enumerate() {
                if suffix != 0 {
                    self.short_squares(&squares[start..file], table);
                    if let Some(piece) = Piece::from_bytes(squares[file], suffix) {
                        self.piece(piece)?;
                    }
                    start = file + 1;
                }
            }
            self.short_squares(&squares[start..], table);
            self.bytes(*b"/")?;
        }
        // Take back the slash after the last rank.
        self.len -= 1;
        Ok(())
    }

    /// Writes up to nine squares of one rank, none of which has a suffix.
    ///
    /// The loop is branch-free: it never asks whether a square is empty, which the processor could
    /// not predict. That makes it three times as fast as [`any_board`](Self::any_board). Each empty
    /// square writes the length of its run so far, over the digit of the empty square before it.
    fn short_squares(&mut self, squares: &[u8], table: &SquareTable) {
        // An offset that is a `u8` is always inside the buffer, so no bounds check is compiled.
        let mut len = self.len as u8;
        let mut empty_run = 0;
        let mut previous_mask = 0;
        for &byte in squares {
            let SquareText { text, length, empty_mask } = table[usize::from(byte)];
            // Adding all ones subtracts one, so this steps back if both squares are empty.
            let at = len.wrapping_add(empty_mask & previous_mask);
            // An empty square lengthens the run, and a piece resets it to zero.
            empty_run = (empty_run + 1) & empty_mask;
            previous_mask = empty_mask;
            self.buffer[usize::from(at)..][..2].copy_from_slice(&[text[0] + empty_run, text[1]]);
            len = at + length;
        }
        self.len = usize::from(len);
    }

    /// Writes a board of any shape, square by square. If there is an `empty` character, it is
    /// written for each empty square, in place of counts.
    pub(crate) fn any_board(
        &mut self,
        board: BoardView<'_>,
        empty: Option<u8>,
        write_piece: WritePiece<'_>,
    ) -> fmt::Result {
        for rank in 0..board.rank_count() {
            let mut empty_run = 0;
            for index in board.rank(rank) {
                let Some(piece) = board.piece(index) else {
                    match empty {
                        Some(character) => self.bytes([character])?,
                        None => empty_run += 1,
                    }
                    continue;
                };
                self.empty_squares(empty_run)?;
                empty_run = 0;
                write_piece(self, piece)?;
            }
            self.empty_squares(empty_run)?;
            for _ in 0..board.separator(rank) {
                self.bytes(*b"/")?;
            }
        }
        Ok(())
    }

    fn empty_squares(&mut self, count: u32) -> fmt::Result {
        if count > 0 { self.number(count) } else { Ok(()) }
    }
}

/// What one square adds to the text. The alignment lets one load fetch all of it.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct SquareText {
    /// A letter with its sign, if it has one. An empty square has `0`, to which its run is added.
    text: [u8; 2],
    /// How many bytes of `text` count.
    length: u8,
    /// All ones for an empty square, and zero for a piece.
    empty_mask: u8,
}

/// The text for each value of a square's byte.
type SquareTable = [SquareText; 256];

static WITHOUT_MARKS: SquareTable = square_table(Marks::Omit);
static WITH_MARKS: SquareTable = square_table(Marks::Keep);

const fn square_table(marks: Marks) -> SquareTable {
    let mut table = [SquareText { text: *b"0 ", length: 1, empty_mask: u8::MAX }; 256];
    // Count down from the highest byte of a piece to zero, which is the empty square.
    let mut byte = Piece::plain(b'z').byte();
    while let Some(piece) = Piece::from_bytes(byte, 0) {
        let ([first, second, ..], length) = marks.apply(piece).spelling();
        table[byte as usize] =
            SquareText { text: [first, second], length: length as u8, empty_mask: 0 };
        byte -= 1;
    }
    table
}
