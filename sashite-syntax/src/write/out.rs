//! Gathers text on the stack, so that a usual position reaches its `String` in one piece.

use core::fmt::{self, Write};

use super::Marks;
use crate::Piece;
use crate::buffer::prefix;
use crate::layout::{BoardView, HandView, Square, piece_on};

const CAPACITY: usize = 256;

pub(super) struct Out<'w> {
    sink: &'w mut dyn Write,
    buffer: [u8; CAPACITY],
    len: usize,
}

impl Out<'_> {
    pub(super) fn run(
        sink: &mut dyn Write,
        text: &dyn Fn(&mut Out<'_>) -> fmt::Result,
    ) -> fmt::Result {
        let mut out = Out { sink, buffer: [0; CAPACITY], len: 0 };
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
    fn piece(&mut self, piece: Piece) -> fmt::Result {
        let (text, len) = piece.spelling();
        self.bytes(text)?;
        self.len -= text.len() - len;
        Ok(())
    }

    pub(super) fn hand_item(&mut self, piece: Piece, count: usize) -> fmt::Result {
        match count {
            0 => return Ok(()),
            1 => {}
            _ => self.number(count as u32)?,
        }
        self.piece(piece)
    }

    pub(super) fn hand(&mut self, hand: HandView<'_>) -> fmt::Result {
        hand.iter().try_for_each(|(piece, count)| self.hand_item(piece, count))
    }

    pub(super) fn board(&mut self, board: BoardView<'_>, marks: Marks) -> fmt::Result {
        let squares = board.squares();
        for rank in 0..board.rank_count() {
            self.rank(&squares[board.rank(rank)], marks)?;
            for _ in 0..board.separator(rank) {
                self.bytes(*b"/")?;
            }
        }
        Ok(())
    }

    #[inline]
    fn rank(&mut self, squares: &[Square], marks: Marks) -> fmt::Result {
        let mut empty = 0;
        for &square in squares {
            let Some(piece) = piece_on(square) else {
                empty += 1;
                continue;
            };
            if empty > 0 {
                self.number(core::mem::take(&mut empty))?;
            }
            self.piece(match marks {
                Marks::Kept => piece,
                Marks::Dropped => piece.unmarked(),
            })?;
        }
        if empty > 0 { self.number(empty) } else { Ok(()) }
    }
}
