//! The differences between FEN and SFEN, as tables, so that one reader serves both.

use super::Field;

/// How a family of engines writes a position.
pub struct Dialect {
    /// The word that precedes a position in an engine command.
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
        pockets: Pockets::RefusedAsVariant,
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

/// How a dialect treats pockets (hands in brackets after the board), and the other things that
/// chess variants add to FEN.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pockets {
    /// They mean nothing here, and are refused like any other stray text.
    Unknown,
    /// They are refused, with a message that says that they belong to a variant.
    RefusedAsVariant,
    /// They are read, if the game has hands.
    Read,
}
