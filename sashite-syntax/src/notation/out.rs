//! Gathers text on the stack, so that a usual position reaches its `String` in one piece.

use core::fmt::{self, Alignment, Formatter, Write};

use crate::layout::BoardView;
use crate::value::{Piece, StackText, prefix};

/// An index that is a byte needs no bounds check, given two spare bytes at the end.
const CAPACITY: usize = u8::MAX as usize;
/// Up to this width, every count of empty squares is one digit.
const SHORT_RANK: usize = 9;

pub(crate) struct TextWriter<'w> {
    sink: &'w mut dyn Write,
    buffer: [u8; CAPACITY + 2],
    len: usize,
}

impl TextWriter<'_> {
    fn run(sink: &mut dyn Write, text: &dyn Fn(&mut TextWriter<'_>) -> fmt::Result) -> fmt::Result {
        let mut out = TextWriter { sink, buffer: [0; CAPACITY + 2], len: 0 };
        text(&mut out)?;
        out.flush()
    }

    fn flush(&mut self) -> fmt::Result {
        self.sink.write_str(prefix(&self.buffer, core::mem::take(&mut self.len)))
    }

    #[inline]
    pub(super) fn bytes<const N: usize>(&mut self, bytes: [u8; N]) -> fmt::Result {
        if self.len > CAPACITY - N {
            self.flush()?;
        }
        self.buffer[self.len..][..N].copy_from_slice(&bytes);
        self.len += N;
        Ok(())
    }

    pub(super) fn number(&mut self, number: u32) -> fmt::Result {
        if number >= 10 {
            self.number(number / 10)?;
        }
        self.bytes([b'0' + (number % 10) as u8])
    }

    #[inline]
    pub(super) fn piece(&mut self, piece: Piece) -> fmt::Result {
        let (text, len) = piece.spelling();
        self.bytes(text)?;
        self.len -= text.len() - len;
        Ok(())
    }

    pub(super) fn text(&mut self, text: &dyn fmt::Display) -> fmt::Result {
        let text = StackText::<32>::format(format_args!("{text}"))?;
        text.as_str().bytes().try_for_each(|byte| self.bytes([byte]))
    }

    /// Writes the count of an item in a hand.
    pub(super) fn count(&mut self, count: usize) -> fmt::Result {
        if count > 1 { self.number(count as u32) } else { Ok(()) }
    }

    /// Writes a board. Without `marks`, every piece is plain.
    pub(super) fn board(&mut self, board: BoardView<'_>, marks: bool) -> fmt::Result {
        let (header, width) = (board.header(), board.rank(0).len());
        if !header.is_flat() || width > SHORT_RANK {
            return self.any_board(board, &|out, piece| {
                out.piece(if marks { piece } else { piece.unmarked() })
            });
        }
        let (spellings, suffixes) = (&SPELLINGS[usize::from(marks)], board.suffixes());
        for (rank, bytes) in board.bytes().chunks_exact(width).enumerate() {
            if self.len >= CAPACITY - 4 * SHORT_RANK {
                self.flush()?;
            }
            let mut start = 0;
            for (file, &bits) in suffixes.iter().skip(rank * width).take(width).enumerate() {
                if bits != 0 {
                    self.short_rank(&bytes[start..file], spellings);
                    Piece::from_bytes(bytes[file], bits)
                        .map_or(Ok(()), |piece| self.piece(piece))?;
                    start = file + 1;
                }
            }
            self.short_rank(&bytes[start..], spellings);
            self.bytes(*b"/")?;
        }
        self.len -= 1;
        Ok(())
    }

    /// Three times as fast as [`any_board`](Self::any_board): no branch asks whether a square is
    /// empty, which the processor could not predict.
    fn short_rank(&mut self, bytes: &[u8], spellings: &Spellings) {
        let (mut len, mut run, mut was_empty) = (self.len as u8, 0, 0);
        for &byte in bytes {
            // An empty square spells the length of its run, over the digit of the one before.
            let Spelled { text, length, empty } = spellings[usize::from(byte)];
            let at = len.wrapping_add(empty & was_empty);
            (run, was_empty) = ((run + 1) & empty, empty);
            self.buffer[usize::from(at)..][..2].copy_from_slice(&[text[0] + run, text[1]]);
            len = at + length;
        }
        self.len = usize::from(len);
    }

    pub(super) fn any_board(&mut self, board: BoardView<'_>, spell: Spell<'_>) -> fmt::Result {
        for rank in 0..board.rank_count() {
            let mut empty = 0;
            for index in board.rank(rank) {
                let Some(piece) = board.piece(index) else {
                    empty += 1;
                    continue;
                };
                self.run_of(core::mem::take(&mut empty))?;
                spell(self, piece)?;
            }
            self.run_of(empty)?;
            (0..board.separator(rank)).try_for_each(|_| self.bytes(*b"/"))?;
        }
        Ok(())
    }

    fn run_of(&mut self, empty: u32) -> fmt::Result {
        if empty > 0 { self.number(empty) } else { Ok(()) }
    }
}

type Spell<'s> = &'s dyn Fn(&mut TextWriter<'_>, Piece) -> fmt::Result;

/// What one square adds to the text.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Spelled {
    text: [u8; 2],
    length: u8,
    /// All ones for an empty square, which as an offset is one step back.
    empty: u8,
}

/// For each square's byte.
type Spellings = [Spelled; 256];

/// Without marks, and with them.
static SPELLINGS: [Spellings; 2] = [spellings(false), spellings(true)];

const fn spellings(marks: bool) -> Spellings {
    let (mut table, mut byte) =
        ([Spelled { text: *b"0 ", length: 1, empty: u8::MAX }; 256], Piece::plain(b'z').byte());
    while let Some(piece) = Piece::from_bytes(byte, 0) {
        let ([first, second, ..], len) = if marks { piece } else { piece.unmarked() }.spelling();
        table[byte as usize] = Spelled { text: [first, second], length: len as u8, empty: 0 };
        byte -= 1;
    }
    table
}

/// Writes `text` to the width that `f` asks for. `Formatter::pad` would need it in one piece.
pub(crate) fn padded(
    f: &mut Formatter<'_>,
    text: &dyn Fn(&mut TextWriter<'_>) -> fmt::Result,
) -> fmt::Result {
    struct Length(usize);

    impl Write for Length {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            self.0 += part.len();
            Ok(())
        }
    }

    let Some(width) = f.width() else { return TextWriter::run(f, text) };
    let mut length = Length(0);
    TextWriter::run(&mut length, text)?;
    let padding = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(Alignment::Right) => padding,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = |f: &mut Formatter<'_>, count| (0..count).try_for_each(|_| f.write_char(f.fill()));
    fill(f, before)?;
    TextWriter::run(f, text)?;
    fill(f, padding - before)
}
