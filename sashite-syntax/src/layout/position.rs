//! A position: a board, two hands and the styles, and what FEN and SFEN add to it.

use super::{BoardView, HandView, VariantFields, word_at};
use crate::value::{Coordinate, Game, Styles};

/// The parts of a position, wherever they are stored.
#[derive(Clone, Copy)]
pub struct PositionView<'a> {
    /// The first field.
    pub board: BoardView<'a>,
    /// The second field, indexed by side.
    pub hands: [HandView<'a>; 2],
    /// The third field.
    pub styles: Styles,
}

/// A position of a game, with all that its notation says.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "their types say what they are")]
pub struct GameView<'a> {
    pub game: &'static Game,
    pub position: PositionView<'a>,
    pub extras: ExtraFields,
    pub fields: VariantFields,
}

/// The fields of FEN and SFEN that FEEN lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExtraFields {
    /// As it was given, whether or not a pawn can take there.
    pub en_passant: Option<Coordinate>,
    /// Zero in SFEN.
    pub halfmove_clock: u32,
    /// Never zero.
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

    /// The counters, then whether there is an en passant square, and its file and rank.
    pub const fn to_bytes(self) -> [u8; Self::LEN] {
        let ([a, b, c, d], [e, f, g, h]) =
            (self.halfmove_clock.to_le_bytes(), self.move_number.to_le_bytes());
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
            en_passant: if bytes[8] == 0 {
                None
            } else {
                Some(Coordinate::flat(bytes[9], bytes[10]))
            },
            halfmove_clock: word_at(bytes, 0) as u32,
            move_number: word_at(bytes, 4) as u32,
        }
    }
}
