use super::{PartsError, Side, Style};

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
