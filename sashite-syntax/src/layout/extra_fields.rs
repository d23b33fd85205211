//! The en passant square and the counters, which FEN and SFEN add to a position.

use super::bytes::word_at;
use crate::value::Coordinate;

// These are the offsets of the fields in `ExtraFields::to_bytes`.
const HALFMOVE_CLOCK_AT: usize = 0;
const MOVE_NUMBER_AT: usize = 4;
const HAS_EN_PASSANT_AT: usize = 8;
const FILE_AT: usize = 9;
const RANK_AT: usize = 10;

/// The fields of FEN and SFEN that FEEN lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExtraFields {
    /// The en passant square as it was given, whether or not a pawn can take there.
    pub en_passant: Option<Coordinate>,
    /// The halfmoves since the last capture or pawn move. It is zero in SFEN.
    pub halfmove_clock: u32,
    /// The number of the move, which is never zero.
    pub move_number: u32,
}

impl ExtraFields {
    /// The length of [`to_bytes`](Self::to_bytes).
    pub const LEN: usize = 11;
    /// What missing fields stand for.
    pub const DEFAULT: Self = Self { en_passant: None, halfmove_clock: 0, move_number: 1 };

    /// Sets the move number. Some writers count from 0, which is read as 1.
    pub const fn set_move_number(&mut self, number: u32) {
        self.move_number = if number == 0 { 1 } else { number };
    }

    /// Encodes the two counters, a flag for the en passant square, and its file and rank.
    pub const fn to_bytes(self) -> [u8; Self::LEN] {
        let [a, b, c, d] = self.halfmove_clock.to_le_bytes();
        let [e, f, g, h] = self.move_number.to_le_bytes();
        match self.en_passant {
            Some(Coordinate { indices: [file, rank, _], .. }) => {
                [a, b, c, d, e, f, g, h, 1, file, rank]
            }
            None => [a, b, c, d, e, f, g, h, 0, 0, 0],
        }
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        Self {
            en_passant: if bytes[HAS_EN_PASSANT_AT] == 0 {
                None
            } else {
                Some(Coordinate::flat(bytes[FILE_AT], bytes[RANK_AT]))
            },
            halfmove_clock: word_at(bytes, HALFMOVE_CLOCK_AT) as u32,
            move_number: word_at(bytes, MOVE_NUMBER_AT) as u32,
        }
    }
}
