//! Every reason for which a text or a position is refused, with its message.

use thiserror::Error;

use super::{
    BadCastling, BadDeclaredMove, BadEnPassant, BadMove, BadMovetext, BadOptions, BrokenLimit,
    BrokenRule, Count, Doubt, ErrorKind, Expected, Found, LetterChoice, Missing, NotInGame, One,
    RankName, Slashes,
};
use crate::value::limits::{DIMENSIONS, HAND_PIECES, NAME_LETTERS, RANKS, SQUARES, TEXT_MIB};
use crate::value::{Coordinate, Game, Letters, Side};

/// What is wrong, without where it is.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Reason {
    // The grammar.
    #[error("the text is empty, expected {0}")]
    Empty(Expected),
    #[error("found {0}, expected {1}")]
    Unexpected(Found, Expected),
    #[error(
        "found \"{0}\" in a name that starts in {case} case, expected one case throughout",
        case = .1.case_name()
    )]
    MixedCase(char, Side),
    #[error("the style is the {0} player's but the piece is the {other} player's", other = .0.flip())]
    CaseMismatch(Side),
    #[error(r#"found "{0}" out of place, expected the order "+" or "-", letter, "^", "'""#)]
    MisplacedMark(char),
    #[error(r#"found a second "{0}", expected each mark at most once"#)]
    RepeatedMark(char),
    #[error(r#"found a second "+" or "-", expected the piece's letter"#)]
    SecondState,
    #[error(r#"found "'", expected no derived mark, since the name already gives the style"#)]
    DerivedActor,
    #[error(r#"expected "first" or "second""#)]
    NoSide,
    #[error("found 0, expected a number from 1 up")]
    Zero,
    #[error("found a number that starts with 0, expected it to start with 1 to 9")]
    LeadingZero,
    #[error("found a count with no piece after it, expected the count before its piece")]
    CountWithoutPiece,
    #[error(transparent)]
    MissingField(Missing),
    #[error("found more text after the last field, expected the end")]
    ExtraField,
    #[error("both styles are the {0} player's, expected one in upper case and one in lower case")]
    SameSideStyles(Side),
    #[error(r#"found a side to move as in FEN or SFEN, expected the hands, such as "/""#)]
    EngineTurn,
    #[error(r#"found a whole word, expected only "w" or "b""#)]
    TurnAsWord,
    #[error("found a word from an engine command, expected only the position")]
    CommandWord,
    #[error("found {0}, expected standard chess or Chess960")]
    Variant(&'static str),

    // The limits on input.
    #[error("the name is longer than the limit of {NAME_LETTERS} letters")]
    NameTooLong,
    #[error(
        r#"this part is over the limit of "{0}": CELL names at most 256 files, ranks or layers"#
    )]
    CoordinateTooLarge(&'static str),
    #[error("the board is larger than the limit of {SQUARES} squares")]
    TooManySquares,
    #[error("the board is larger than the limit of {RANKS} ranks")]
    TooManyRanks,
    #[error("this run of slashes takes the board over the limit of {DIMENSIONS} dimensions")]
    TooManyDimensions,
    #[error("the hand is larger than the limit of {HAND_PIECES} pieces")]
    HandTooLarge,
    #[error("the text is longer than the limit of {TEXT_MIB} MiB")]
    TextTooLong,
    #[error("the number is larger than the limit of {}", u32::MAX)]
    CounterTooLarge,

    // The option `strict` of FEEN.
    #[error("{0} is empty, and strict reading expects a square in every rank")]
    EmptyRank(RankName),
    #[error(
        "found \"{}\" beside a part that has no \"{}\", and strict reading expects one on each side",
        Slashes(usize::from(*.0)),
        Slashes(usize::from(*.0) - 1)
    )]
    Incoherent(u8),
    #[error("strict reading expects a hand to be merged and in order, with no count of 1")]
    UnorderedHand,
    #[error(
        "found {} for {}, and strict reading expects no more pieces than squares",
        Count(*.pieces as usize, "piece"),
        Count(*.squares as usize, "square")
    )]
    TooManyPieces { pieces: u32, squares: u32 },

    // The board and the pieces that a game or the options ask for.
    #[error("{rank} has {}, expected {expected}", Count(*.found as usize, "square"))]
    RankWidth { rank: RankName, found: u32, expected: u32 },
    #[error("the board has {}, expected {expected}", Count(*.found as usize, "rank"))]
    RankCount { found: u32, expected: u32 },
    #[error(
        "found \"{}\" after {rank}, expected \"{}\"",
        Slashes(usize::from(*.found)),
        Slashes(usize::from(*.expected))
    )]
    Separator { rank: RankName, found: u8, expected: u8 },
    #[error("found \"{0}\", expected {choice}, in either case", choice = LetterChoice(*.1))]
    UnknownLetter(char, Letters),
    #[error("found \"{0}\" in a hand, expected {choice}, in either case", choice = LetterChoice(*.1))]
    LetterInHand(char, Letters),
    #[error(r#"found the mark "{0}" in a hand, expected only unmarked pieces there"#)]
    MarkInHand(char),
    #[error("found a piece in hand, expected empty hands")]
    HandNotEmpty,
    #[error(transparent)]
    Options(BadOptions),

    // A game's pieces, rules and moves.
    #[error("{}", .1.message(.0))]
    NotInGame(&'static Game, NotInGame),
    #[error("{}", .1.message(.0))]
    Limit(&'static Game, BrokenLimit),
    #[error(transparent)]
    Rule(BrokenRule),
    #[error(transparent)]
    Move(BadMove),
    #[error(transparent)]
    Movetext(BadMovetext),
    #[error(transparent)]
    Doubt(Doubt),
    #[error("{}", .1.message(.0))]
    DeclaredMove(&'static Game, BadDeclaredMove),
    #[error(r#"GTP has no file "I": its files go from "H" to "J""#)]
    GtpFileI,
    #[error(
        "a declaration has no rules to play moves by; write the position after them, or let \
         `split_command` give them unplayed"
    )]
    NoRulesForMoves,

    // FEN and SFEN.
    #[error("found digits that touch, expected one count for a run of empty squares")]
    TouchingCounts,
    #[error(transparent)]
    Castling(BadCastling),
    #[error(transparent)]
    EnPassant(BadEnPassant),
    #[error("found \"+\" on {}, which does not promote", One(.0))]
    Unpromotable(&'static str),
    #[error(r#"found "+" after its piece, expected it before the letter, as in "+{0}""#)]
    PlusAfterLetter(char),
    #[error(r#"found "+", but a hand holds unpromoted pieces"#)]
    PromotedInHand,
    #[error(
        r#"found more pieces after a blank, expected the hands in one field, or ";" before an operation"#
    )]
    SplitHands,
    #[error(
        r#"found more text after "startpos", expected the end, or in a file ";" and operations"#
    )]
    AfterStartpos,
    #[error(r#"moves are not played here, expected nothing after "moves""#)]
    Moves,
    #[error("this right is repeated")]
    RepeatedRight,
    #[error("there are more rights than the limit of 24")]
    TooManyRights,
    #[error("the number is larger than the limit of {}", u8::MAX)]
    TooManyChecks,
}

impl Reason {
    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match self {
            Self::Limit(_, limit) => limit.square(),
            Self::Rule(rule) => Some(rule.square()),
            Self::Move(bad_move) => bad_move.square(),
            Self::Doubt(doubt) => doubt.square(),
            Self::DeclaredMove(_, bad_move) => bad_move.square(),
            _ => None,
        }
    }

    /// The public category that this reason belongs to.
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
            | Self::PlusAfterLetter(_)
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
            Self::Options(_) => ErrorKind::InvalidChecks,
            Self::Castling(_) | Self::RepeatedRight | Self::TooManyRights => {
                ErrorKind::InvalidCastling
            }
            Self::EnPassant(_) => ErrorKind::InvalidEnPassant,
            Self::Movetext(_) => ErrorKind::InvalidMove,
            Self::Doubt(_) => ErrorKind::Doubt,
            Self::Moves | Self::NoRulesForMoves => ErrorKind::MovesNotPlayed,
            Self::GtpFileI => ErrorKind::UnknownSquare,
            Self::DeclaredMove(_, bad_move) => bad_move.kind(),
            Self::NotInGame(_, not_in_game) => not_in_game.kind(),
            Self::Limit(..) | Self::Rule(_) => ErrorKind::BrokenRule,
            Self::Move(bad_move) => bad_move.kind(),
        }
    }
}
