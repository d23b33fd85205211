//! A position: a board, two hands and the styles, and what FEN and SFEN add to it.

use super::{BoardView, HandView, word_at};
use crate::value::{Coordinate, PartsError, Side, Style};

/// The parts of a position, wherever they are stored.
#[derive(Clone, Copy, Debug)]
pub struct PositionView<'a> {
    /// The first field.
    pub board: BoardView<'a>,
    /// The second field, indexed by side.
    pub hands: [HandView<'a>; 2],
    /// The third field.
    pub styles: Styles,
}

/// The letters of the two styles, which differ in case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Styles {
    /// That of the side to move.
    pub active: u8,
    /// That of the other side.
    pub inactive: u8,
}

impl Styles {
    /// The first player to move.
    pub const fn new(first: Style, second: Style) -> Result<Self, PartsError> {
        match (first.side(), second.side()) {
            (Side::Second, _) => Err(PartsError::StyleSide { style: first, expected: Side::First }),
            (_, Side::First) => {
                Err(PartsError::StyleSide { style: second, expected: Side::Second })
            }
            _ => Ok(Self { active: first.0, inactive: second.0 }),
        }
    }

    /// Both players in the style of `letter`.
    #[inline]
    pub(crate) const fn same(letter: u8, turn: Side) -> Self {
        Self { active: turn.case(letter), inactive: turn.flip().case(letter) }
    }

    /// Both letters as one number, which is the cheapest thing to expand to.
    #[inline]
    pub const fn code(self) -> u16 {
        u16::from_le_bytes([self.active, self.inactive])
    }

    /// The inverse of [`code`](Self::code).
    #[inline]
    pub const fn from_code(code: u16) -> Self {
        let [active, inactive] = code.to_le_bytes();
        Self { active, inactive }
    }

    /// The side to move.
    #[inline]
    pub const fn turn(self) -> Side {
        Side::of(self.active)
    }

    /// The style of `side`.
    pub const fn of(self, side: Side) -> Style {
        Style(if self.turn() as u8 == side as u8 { self.active } else { self.inactive })
    }

    /// The other side to move.
    pub const fn toggle(self) -> Self {
        Self { active: self.inactive, inactive: self.active }
    }
}

/// The fields of FEN and SFEN that FEEN lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extras {
    /// As it was given, whether or not a pawn can take there.
    pub en_passant: Option<Coordinate>,
    /// Zero in SFEN.
    pub halfmove_clock: u32,
    /// Never zero.
    pub move_number: u32,
}

impl Extras {
    /// The length of [`to_bytes`](Self::to_bytes).
    pub const LEN: usize = 10;
    /// What missing fields stand for.
    pub const DEFAULT: Self = Self { en_passant: None, halfmove_clock: 0, move_number: 1 };

    /// Sets the move number. Some writers count from 0, which is read as 1.
    pub const fn set_move_number(&mut self, number: u32) {
        self.move_number = if number == 0 { 1 } else { number };
    }

    /// The counters, then the en passant square's file and rank, which is never rank 0.
    pub fn to_bytes(self) -> [u8; Self::LEN] {
        let ([a, b, c, d], [e, f, g, h]) =
            (self.halfmove_clock.to_le_bytes(), self.move_number.to_le_bytes());
        let [file, rank, _] = self.en_passant.map_or([0; 3], |square| square.indices);
        [a, b, c, d, e, f, g, h, file, rank]
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        let (file, rank) = (bytes[8], bytes[9]);
        Self {
            en_passant: if rank == 0 { None } else { Some(Coordinate::flat(file, rank)) },
            halfmove_clock: word_at(bytes, 0) as u32,
            move_number: word_at(bytes, 4) as u32,
        }
    }
}
