//! Gathers text on the stack, so that a usual position reaches its `String` in one piece.

use core::fmt::{self, Write};

use crate::Piece;
use crate::buffer::prefix;
use crate::layout::{BoardView, HandView, Square, piece_on};

const CAPACITY: usize = 256;
/// Up to this width, every count of empty squares is one digit.
const SHORT_RANK: usize = 9;
/// More than a short rank takes, so that a remainder can stand in for a bounds check.
const SHORT_ROOM: usize = 64 + 4;

/// For each code, its text as a little-endian number and the length of that text.
static SPELLINGS: [(u32, u8); 1024] = {
    let mut table = [(b'0' as u32, 1); 1024];
    let mut code = Piece::plain(b'A').diminish().code();
    let last = Piece::plain(b'z').with_terminal(true).with_derived(true).code();
    while code <= last {
        let (text, len) = Piece::from_code(code).spelling();
        table[code as usize] = (u32::from_le_bytes(text), len as u8);
        code += 1;
    }
    table
};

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

    pub(super) fn board(&mut self, board: BoardView<'_>) -> fmt::Result {
        let squares = board.squares();
        if board.is_regular() && board.dimension() == 2 {
            return self.rectangle(squares, board.rank(0).end);
        }
        for rank in 0..board.rank_count() {
            self.rank(&squares[board.rank(rank)])?;
            for _ in 0..board.separator(rank) {
                self.bytes(*b"/")?;
            }
        }
        Ok(())
    }

    pub(super) fn rectangle(&mut self, mut squares: &[Square], width: usize) -> fmt::Result {
        loop {
            let (rank, rest) = squares.split_at(width);
            self.rank(rank)?;
            if rest.is_empty() {
                return Ok(());
            }
            self.bytes(*b"/")?;
            squares = rest;
        }
    }

    #[inline(always)]
    fn rank(&mut self, squares: &[Square]) -> fmt::Result {
        if squares.len() > SHORT_RANK {
            return self.long_rank(squares);
        }
        if self.len > CAPACITY - SHORT_ROOM {
            self.flush()?;
        }
        // No branch asks whether a square is empty, which the processor could not predict. An
        // empty square spells `0` plus the length of its run, over the digit of the one before.
        let room = &mut self.buffer[self.len..][..SHORT_ROOM];
        let (mut len, mut run) = (0, 0);
        for &square in squares {
            let code = usize::from(u16::from_le_bytes(square));
            let (text, length) = SPELLINGS[code % SPELLINGS.len()];
            let empty = u32::from(code == 0);
            len -= (empty & u32::from(run > 0)) as usize;
            run = (run + 1) * empty;
            room[len % 64..][..4].copy_from_slice(&(text + run).to_le_bytes());
            len += usize::from(length);
        }
        self.len += len;
        Ok(())
    }

    fn long_rank(&mut self, squares: &[Square]) -> fmt::Result {
        for run in squares.chunk_by(|&a, &b| piece_on(a).or(piece_on(b)).is_none()) {
            match piece_on(run[0]) {
                Some(piece) => self.piece(piece)?,
                None => self.number(run.len() as u32)?,
            }
        }
        Ok(())
    }
}
