//! Every mistake that a scanner or a check can find. `message` words them.

use super::{
    Carried, CastlingFault, EnPassantFault, ErrorKind, Expected, Flaw, Found, Illegal, Misfit,
    Missing, RankName, Rule, Wording,
};
use crate::value::{Coordinate, Letters, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Empty(Expected),
    Unexpected(Found, Expected),
    MixedCase(char, Side),
    CaseMismatch(Side),
    MisplacedMark(char),
    RepeatedMark(char),
    SecondState,
    DerivedActor,
    NoSide,
    Zero,
    LeadingZero,
    CountWithoutPiece,
    MissingField(Missing),
    ExtraField,
    SameSideStyles(Side),
    EngineTurn,
    TurnAsWord,
    CommandWord,
    Variant(&'static str),

    NameTooLong,
    CoordinateTooLarge(&'static str),
    TooManySquares,
    TooManyRanks,
    TooManyDimensions,
    HandTooLarge,
    TextTooLong,
    CounterTooLarge,

    EmptyRank(RankName),
    Incoherent(u8),
    UnorderedHand,
    TooManyPieces { pieces: u32, squares: u32 },

    RankWidth { rank: RankName, found: u32, expected: u32 },
    RankCount { found: u32, expected: u32 },
    Separator { rank: RankName, found: u8, expected: u8 },
    UnknownLetter(char, Letters),
    LetterInHand(char, Letters),
    Misfit(Wording<Misfit>, Misfit),
    Rule(Wording<Rule>, Rule),
    Move(Wording<Illegal>, Illegal),
    MarkInHand(char),
    HandNotEmpty,
    Checks(Flaw),

    TouchingCounts,
    Castling(CastlingFault),
    EnPassant(EnPassantFault),
    Unpromotable(&'static str),
    PromotedInHand,
    SplitHands,
    AfterStartpos,
    Moves,
    RepeatedRight,
    TooManyRights,
    TooManyChecks,
}

impl Fault {
    pub(crate) const fn of_misfit(misfit: Misfit) -> Self {
        Self::Misfit(Carried(Misfit::write), misfit)
    }

    pub(crate) const fn of_rule(rule: Rule) -> Self {
        Self::Rule(Carried(Rule::write), rule)
    }

    pub(crate) const fn of_move(illegal: Illegal) -> Self {
        Self::Move(Carried(Illegal::write), illegal)
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match self {
            Self::Rule(_, rule) => rule.square(),
            Self::Move(_, illegal) => illegal.square(),
            _ => None,
        }
    }

    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Empty(_) => ErrorKind::Empty,
            Self::Unexpected(Found(found), expected) => match (found, expected) {
                (Some('\u{80}'..), _) => ErrorKind::NonAscii,
                (_, Expected::Colon | Expected::HandSlash | Expected::StyleSlash) => {
                    ErrorKind::MissingSeparator
                }
                (Some(' ' | '\t' | '\n' | '\r'), _) => ErrorKind::Whitespace,
                (Some(_), _) => ErrorKind::UnexpectedCharacter,
                (None, _) => ErrorKind::UnexpectedEnd,
            },
            Self::NoSide | Self::TurnAsWord => ErrorKind::UnexpectedCharacter,
            Self::MixedCase(..) => ErrorKind::MixedCase,
            Self::CaseMismatch(_) => ErrorKind::CaseMismatch,
            Self::MisplacedMark(_)
            | Self::RepeatedMark(_)
            | Self::SecondState
            | Self::DerivedActor
            | Self::Unpromotable(_) => ErrorKind::InvalidMark,
            Self::Zero | Self::LeadingZero | Self::CountWithoutPiece => ErrorKind::InvalidCount,
            Self::MissingField(..) => ErrorKind::MissingField,
            Self::ExtraField | Self::SplitHands | Self::AfterStartpos => ErrorKind::ExtraField,
            Self::SameSideStyles(_) => ErrorKind::SameSideStyles,
            Self::EngineTurn | Self::CommandWord | Self::Variant(_) => ErrorKind::WrongNotation,
            Self::NameTooLong => ErrorKind::NameTooLong,
            Self::CoordinateTooLarge(_) => ErrorKind::CoordinateTooLarge,
            Self::TooManySquares => ErrorKind::TooManySquares,
            Self::TooManyRanks => ErrorKind::TooManyRanks,
            Self::TooManyDimensions => ErrorKind::TooManyDimensions,
            Self::HandTooLarge => ErrorKind::HandTooLarge,
            Self::TextTooLong => ErrorKind::TextTooLong,
            Self::CounterTooLarge | Self::TooManyChecks => ErrorKind::CounterTooLarge,
            Self::EmptyRank(_) => ErrorKind::EmptyRank,
            Self::Incoherent(_) => ErrorKind::IncoherentSeparator,
            Self::UnorderedHand => ErrorKind::UnorderedHand,
            Self::TooManyPieces { .. } => ErrorKind::TooManyPieces,
            Self::TouchingCounts
            | Self::RankWidth { .. }
            | Self::RankCount { .. }
            | Self::Separator { .. } => ErrorKind::WrongShape,
            Self::UnknownLetter(..) => ErrorKind::UnknownPiece,
            Self::LetterInHand(..)
            | Self::MarkInHand(_)
            | Self::HandNotEmpty
            | Self::PromotedInHand => ErrorKind::NotAllowedInHand,
            Self::Checks(_) => ErrorKind::InvalidChecks,
            Self::Castling(_) | Self::RepeatedRight | Self::TooManyRights => {
                ErrorKind::InvalidCastling
            }
            Self::EnPassant(_) => ErrorKind::InvalidEnPassant,
            Self::Moves => ErrorKind::MovesNotPlayed,
            Self::Misfit(_, misfit) => misfit.kind(),
            Self::Rule(..) => ErrorKind::BrokenRule,
            Self::Move(_, illegal) => illegal.kind(),
        }
    }
}
