//! The names of the parts of a text.

use super::CounterSlot;

/// A part of a text. A dialect lists the fields that it has, and an error names the one at fault.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "most are named as messages name them")]
pub enum Field {
    /// All of a text that has no parts.
    Whole,
    Style,
    Piece,
    Placement,
    Hand,
    Hands,
    Styles,
    /// The options that a text is read with.
    Options,
    Board,
    Turn,
    Castling,
    EnPassant,
    HalfmoveClock,
    MoveNumber,
    /// The hands in brackets after the board, as in `[Qnn]`.
    Pockets,
    /// Castling in a declared game.
    Rights,
    /// En passant in a declared game.
    Passed,
    /// The checks that each side must still give, as in `3+3`.
    ChecksLeft,
    /// The checks that each side has given, as in `+0+0`.
    ChecksGiven,
    /// The side to move in a plain game.
    TurnWord,
    /// One of a plain game's counters.
    Counter(CounterSlot),
    /// All of a position, as a game's rules see it.
    Position,
    Square,
    Move,
}

impl Field {
    /// True if, in a line of a file, `byte` ends this field and starts the data after the position.
    pub(crate) const fn ends_in_line_at(self, byte: u8) -> bool {
        byte == b';' || (matches!(byte, b',' | b'|' | b'[') && self.may_be_last())
    }

    /// True if a position can end with this field, so that other data may follow on its line.
    const fn may_be_last(self) -> bool {
        use Field::*;
        matches!(
            self,
            Hands
                | Styles
                | EnPassant
                | Passed
                | ChecksLeft
                | HalfmoveClock
                | MoveNumber
                | ChecksGiven
                | TurnWord
                | Counter(_)
        )
    }

    /// What follows the notation's name in a message.
    pub(crate) const fn suffix(self) -> &'static str {
        match self {
            Self::Whole => "",
            Self::Style => " style",
            Self::Piece => " piece",
            Self::Placement => " placement",
            Self::Hand => " hand",
            Self::Hands => " hands",
            Self::Styles => " styles",
            Self::Options => " checks",
            Self::Board => " board",
            Self::Turn | Self::TurnWord => " side to move",
            Self::Counter(_) => " counter",
            Self::Castling | Self::Rights => " castling rights",
            Self::EnPassant | Self::Passed => " en passant square",
            Self::HalfmoveClock => " halfmove clock",
            Self::MoveNumber => " move number",
            Self::Pockets => " pockets",
            Self::ChecksLeft | Self::ChecksGiven => " check counts",
            Self::Position => " position",
            Self::Square => " square",
            Self::Move => " move",
        }
    }
}
