//! The last field of FEEN: both players' styles, whose order gives the side to move.

use super::{PartsError, Side, Style};

/// The letters of the two styles, which differ in case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Styles {
    /// The letter of the side to move.
    pub active: u8,
    /// The letter of the other side.
    pub inactive: u8,
}

impl Styles {
    /// These styles with the first player to move. Each must have the case of its side.
    pub const fn new(first: Style, second: Style) -> Result<Self, PartsError> {
        if matches!(first.side(), Side::Second) {
            return Err(PartsError::StyleSide { style: first, expected: Side::First });
        }
        if matches!(second.side(), Side::First) {
            return Err(PartsError::StyleSide { style: second, expected: Side::Second });
        }
        Ok(Self { active: first.0, inactive: second.0 })
    }

    /// Both players in the style of `letter`.
    #[inline]
    pub(crate) const fn same(letter: u8, turn: Side) -> Self {
        Self { active: turn.case(letter), inactive: turn.flip().case(letter) }
    }

    /// Both letters as one number, so that a macro's expansion needs only one literal.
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

    /// The same styles with the other side to move.
    pub const fn toggle(self) -> Self {
        Self { active: self.inactive, inactive: self.active }
    }
}
