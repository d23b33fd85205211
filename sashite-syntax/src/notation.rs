//! What a scanner is reading, for its error messages.

use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Snn,
    Sin,
    Epin,
    Gan,
    Cell,
    /// FEEN's first field, alone.
    Placement,
    /// One FEEN hand, alone.
    Hand,
    Feen,
    Fen,
    Sfen,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Snn => "SNN",
            Self::Sin => "SIN",
            Self::Epin => "EPIN",
            Self::Gan => "GAN",
            Self::Cell => "CELL",
            Self::Placement | Self::Hand | Self::Feen => "FEEN",
            Self::Fen => "FEN",
            Self::Sfen => "SFEN",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    #[cfg(feature = "book")]
    Operation,
}

impl Field {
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
            Self::Castling => " castling rights",
            Self::EnPassant => " en passant square",
            Self::HalfmoveClock => " halfmove clock",
            Self::MoveNumber => " move number",
            #[cfg(feature = "book")]
            Self::Operation => " operation",
        }
    }
}

/// Where a position's text comes from, which decides what may stand around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The position and nothing else.
    Bare,
    /// An engine's log, which adds `position`, `fen` or `sfen`, `startpos` and `moves`.
    Command,
    /// A line of a file, which also adds blanks and operations.
    Line,
}
