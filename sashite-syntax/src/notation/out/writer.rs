//! Gathers text on the stack, so that a usual position reaches its `String` in one piece.

use core::fmt::{self, Write};

use crate::value::{Piece, StackText, prefix};

/// The most text that is gathered before a flush. Every offset into it fits in a `u8`.
pub(super) const CAPACITY: usize = u8::MAX as usize;
/// With two spare bytes, writing two bytes at any `u8` offset needs no bounds check.
const BUFFER_LEN: usize = CAPACITY + 2;
/// The most bytes that [`TextWriter::text`] can write at once.
const LONGEST_FIELD: usize = 32;

/// A buffer in front of a `fmt::Write`.
pub(crate) struct TextWriter<'w> {
    sink: &'w mut dyn Write,
    pub(super) buffer: [u8; BUFFER_LEN],
    /// How many bytes of the buffer are waiting to be flushed.
    pub(super) len: usize,
}

impl TextWriter<'_> {
    /// Sends all that `text` writes to `sink`.
    pub(super) fn run(
        sink: &mut dyn Write,
        text: &dyn Fn(&mut TextWriter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        let mut out = TextWriter { sink, buffer: [0; BUFFER_LEN], len: 0 };
        text(&mut out)?;
        out.flush()
    }

    pub(super) fn flush(&mut self) -> fmt::Result {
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
}
