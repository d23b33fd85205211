//! The tables that make FEN and SFEN one notation.

/// How a family of engines writes a position.
pub struct Dialect {
    /// What precedes a position in a command.
    pub(crate) keyword: &'static [u8],
    /// The letters for each side to move. The first of each is written.
    pub(crate) turns: [&'static [u8]; 2],
    /// What follows the side to move. Any number of them may be missing at the end.
    pub(crate) fields: &'static [Field],
    pub(crate) pockets: Pockets,
    /// Whether squares are named as in `7g`, and not in CELL.
    pub usi: bool,
}

impl Dialect {
    /// FEN for chess and Chess960, where castling and en passant become marks on the pieces.
    pub const CHESS: Self = Self {
        keyword: b"fen",
        turns: [b"w", b"b"],
        fields: &[Field::Castling, Field::EnPassant, Field::HalfmoveClock, Field::MoveNumber],
        pockets: Pockets::OfVariants,
        usi: false,
    };

    /// FEN for any other game, whose fields are checked for their form and kept as they are.
    pub const FEN: Self = Self {
        keyword: b"fen",
        turns: [b"wr", b"b"],
        fields: &[
            Field::Rights,
            Field::Passed,
            Field::ChecksLeft,
            Field::HalfmoveClock,
            Field::MoveNumber,
            Field::ChecksGiven,
        ],
        pockets: Pockets::Read,
        usi: false,
    };

    /// SFEN.
    pub const SFEN: Self = Self {
        keyword: b"sfen",
        turns: [b"b", b"w"],
        fields: &[Field::Hands, Field::MoveNumber],
        pockets: Pockets::Unknown,
        usi: true,
    };
}

/// What a dialect makes of hands that follow the board, and of the other additions of variants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pockets {
    Unknown,
    /// They are refused by name.
    OfVariants,
    /// They are read, if the game has hands.
    Read,
}

/// A part of a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Whole,
    Style,
    Piece,
    Placement,
    Hand,
    Hands,
    Styles,
    Checks,
    Board,
    Turn,
    Castling,
    EnPassant,
    HalfmoveClock,
    MoveNumber,
    Pockets,
    /// Castling in a declared game.
    Rights,
    /// En passant in a declared game.
    Passed,
    ChecksLeft,
    ChecksGiven,
    /// All of a position, as a game's rules see it.
    Position,
    Square,
    Move,
}

impl Field {
    /// Whether, in a line of a file, `byte` ends it and starts the rest of the line.
    pub(crate) const fn ends_in_line_at(self, byte: u8) -> bool {
        byte == b';' || matches!(byte, b',' | b'|' | b'[') && self.may_be_last()
    }

    /// Whether a position is complete after it, so that a line's own data may follow.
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
            Self::Checks => " checks",
            Self::Board => " board",
            Self::Turn => " side to move",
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
