//! Writes boards and hands as text, with a fast path for flat boards of up to nine files.
//!
//! The text is gathered on the stack, so that a usual position reaches its `String` in one piece.

use core::fmt::{self, Alignment, Formatter, Write};

use super::view::BoardView;
use crate::text::{StackText, prefix};
use crate::token::Piece;

/// The most text that is gathered before a flush. Every offset into it fits in a `u8`.
const CAPACITY: usize = u8::MAX as usize;
/// With two spare bytes, writing two bytes at any `u8` offset needs no bounds check.
const BUFFER_LEN: usize = CAPACITY + 2;
/// The most bytes that [`TextWriter::text`] can write at once.
const LONGEST_FIELD: usize = 32;

/// A buffer in front of a `fmt::Write`.
pub(crate) struct TextWriter<'w> {
    sink: &'w mut dyn Write,
    buffer: [u8; BUFFER_LEN],
    /// How many bytes of the buffer are waiting to be flushed.
    len: usize,
}

impl TextWriter<'_> {
    /// Sends all that `text` writes to `sink`.
    fn run(sink: &mut dyn Write, text: &dyn Fn(&mut TextWriter<'_>) -> fmt::Result) -> fmt::Result {
        let mut out = TextWriter { sink, buffer: [0; BUFFER_LEN], len: 0 };
        text(&mut out)?;
        out.flush()
    }

    fn flush(&mut self) -> fmt::Result {
        let len = core::mem::take(&mut self.len);
        self.sink.write_str(prefix(&self.buffer, len))
    }

    /// Writes ASCII bytes. Their number is a constant, so the copy needs no call to `memcpy`.
    #[inline]
    pub(crate) fn bytes<const N: usize>(&mut self, bytes: [u8; N]) -> fmt::Result {
        if self.len > CAPACITY - N {
            self.flush()?;
        }
        self.buffer[self.len..][..N].copy_from_slice(&bytes);
        self.len += N;
        Ok(())
    }

    pub(crate) fn number(&mut self, number: u32) -> fmt::Result {
        if number >= 10 {
            self.number(number / 10)?;
        }
        self.bytes([b'0' + (number % 10) as u8])
    }

    /// Writes a piece as FEEN spells it.
    #[inline]
    pub(crate) fn piece(&mut self, piece: Piece) -> fmt::Result {
        // A copy of fixed size is the fastest, so the padding is written too, and then taken back.
        let (text, len) = piece.spelling();
        self.bytes(text)?;
        self.len -= text.len() - len;
        Ok(())
    }

    /// Writes a short value, such as a square, through its `Display`.
    pub(crate) fn text(&mut self, text: &dyn fmt::Display) -> fmt::Result {
        let text = StackText::<LONGEST_FIELD>::format(format_args!("{text}"))?;
        text.as_str().bytes().try_for_each(|byte| self.bytes([byte]))
    }

    /// Writes an item of a hand: its count, unless that is 1, and then its piece.
    #[inline]
    pub(crate) fn hand_item(&mut self, piece: Piece, count: usize) -> fmt::Result {
        if count > 1 {
            self.number(count as u32)?;
        }
        self.piece(piece)
    }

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

/// Writes `text`, padded to the width that `f` asks for.
///
/// `Formatter::pad` would need the text in one piece, which takes an allocation. So if there is a
/// width, the text is produced twice: once to measure it, and once to write it.
pub(crate) fn padded(
    f: &mut Formatter<'_>,
    text: &dyn Fn(&mut TextWriter<'_>) -> fmt::Result,
) -> fmt::Result {
    let Some(width) = f.width() else { return TextWriter::run(f, text) };
    let mut counter = ByteCounter(0);
    TextWriter::run(&mut counter, text)?;
    let padding = width.saturating_sub(counter.0);
    let before = match f.align() {
        Some(Alignment::Right) => padding,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Left) | None => 0,
    };
    write_fill(f, before)?;
    TextWriter::run(f, text)?;
    write_fill(f, padding - before)
}

fn write_fill(f: &mut Formatter<'_>, count: usize) -> fmt::Result {
    for _ in 0..count {
        f.write_char(f.fill())?;
    }
    Ok(())
}

/// Measures a text without keeping it. Every notation is ASCII, so each byte is one character.
struct ByteCounter(usize);

impl Write for ByteCounter {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        self.0 += part.len();
        Ok(())
    }
}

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
