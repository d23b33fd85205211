//! Every mistake that a scanner or a check can find. `message` words them.

use super::{
    BadCastling, BadEnPassant, BadMove, BadOptions, Carried, ErrorKind, Expected, Found, Missing,
    NotInGame, RankName, Rule, Wording,
};
use crate::value::{Coordinate, Letters, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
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
    NotInGame(Wording<NotInGame>, NotInGame),
    Rule(Wording<Rule>, Rule),
    Move(Wording<BadMove>, BadMove),
    MarkInHand(char),
    HandNotEmpty,
    Checks(BadOptions),

    TouchingCounts,
    Castling(BadCastling),
    EnPassant(BadEnPassant),
    Unpromotable(&'static str),
    PromotedInHand,
    SplitHands,
    AfterStartpos,
    Moves,
    RepeatedRight,
    TooManyRights,
    TooManyChecks,
}

impl Reason {
    pub(crate) const fn of_misfit(not_in_game: NotInGame) -> Self {
        Self::NotInGame(Carried(NotInGame::write), not_in_game)
    }

    pub(crate) const fn of_rule(rule: Rule) -> Self {
        Self::Rule(Carried(Rule::write), rule)
    }

    pub(crate) const fn of_move(bad_move: BadMove) -> Self {
        Self::Move(Carried(BadMove::write), bad_move)
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match self {
            Self::Rule(_, rule) => rule.square(),
            Self::Move(_, bad_move) => bad_move.square(),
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
            Self::NotInGame(_, not_in_game) => not_in_game.kind(),
            Self::Rule(..) => ErrorKind::BrokenRule,
            Self::Move(_, bad_move) => bad_move.kind(),
        }
    }
}
