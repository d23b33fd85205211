//! The kinds of text, the names of their parts, and the numbers that stand beside a position.

/// What a text is, which decides what may stand around its position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    /// The position and nothing else.
    Bare,
    /// An engine's log, which adds `position`, `fen` or `sfen`, `startpos` and `moves`.
    Command,
    /// A macro's text: a command, whose moves are played.
    Literal,
    /// A line of a file: a literal with blanks around it, and more after it.
    Line,
    /// Moves alone, from a position that the text does not hold.
    Moves,
    /// The moves of one game in a PGN file, which end where the next game starts.
    Pgn,
}

/// A part of a text. A notation lists the fields that it has, and an error names the one at fault.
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
    DeclaredCastling,
    /// En passant in a declared game.
    DeclaredEnPassant,
    /// The checks that each side must still give, as in `3+3`.
    ChecksLeft,
    /// The checks that each side has given, as in `+0+0`.
    ChecksGiven,
    /// The side to move in a plain game.
    DeclaredTurn,
    /// One of a plain game's counters.
    Counter(CounterSlot),
    /// All of a position, as a game's rules see it.
    Position,
    Square,
    Move,
}

impl Field {
    /// True if, in a line of a file, `byte` ends this field and starts the data after the position.
    pub const fn ends_in_line_at(self, byte: u8) -> bool {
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
                | DeclaredEnPassant
                | ChecksLeft
                | HalfmoveClock
                | MoveNumber
                | ChecksGiven
                | DeclaredTurn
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
            Self::Turn | Self::DeclaredTurn => " side to move",
            Self::Counter(_) => " counter",
            Self::Castling | Self::DeclaredCastling => " castling rights",
            Self::EnPassant | Self::DeclaredEnPassant => " en passant square",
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

/// The place of a counter among a game's. It is an enum so that a `Field` stays one byte.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are ordinals")]
pub enum CounterSlot {
    First,
    Second,
    Third,
    Fourth,
}

/// The number that the value of an operation such as `count` stands for.
///
/// A spreadsheet may write `1200` as `1200.0`. Three zeros are refused, since `1.000` is a thousand
/// in many countries.
pub fn whole_number(value: &str) -> Option<u64> {
    let digits = value.strip_suffix(".00").or_else(|| value.strip_suffix(".0")).unwrap_or(value);
    digits.parse().ok()
}
