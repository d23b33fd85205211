//! Every mistake that a scanner or a check can find, with its message.

use core::fmt;

use super::{
    CastlingFault, Count, EnPassantFault, ErrorKind, Expected, Flaw, Found, Illegal, Missing,
    NotInHand, One, RankName, Rule, Spellings, Wording,
};
use crate::value::{Coordinate, Game, Letters, Piece, Side, Spelling, Style, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the text is empty, expected {0}")]
    Empty(Expected),
    #[error("found {0}, expected {1}")]
    Unexpected(Found, Expected),
    #[error("found \"{0}\" in a name that starts in {case} case, expected one case throughout", case = .1.case_name())]
    MixedCase(char, Side),
    #[error("the style is the {0} player's but the piece is the {other} player's", other = .0.flip())]
    CaseMismatch(Side),
    #[error("found \"{0}\" out of place, expected the order \"+\" or \"-\", letter, \"^\", \"'\"")]
    MisplacedMark(char),
    #[error("found a second \"{0}\", expected each mark at most once")]
    RepeatedMark(char),
    #[error("found a second \"+\" or \"-\", expected the piece's letter")]
    SecondState,
    #[error("found \"'\", expected no derived mark, since the name already gives the style")]
    DerivedActor,
    #[error("expected \"first\" or \"second\"")]
    NoSide,
    #[error("found 0, expected a number from 1 up")]
    Zero,
    #[error("found a number that starts with 0, expected it to start with 1 to 9")]
    LeadingZero,
    #[error("found a count with no piece after it, expected the count before its piece")]
    CountWithoutPiece,
    #[error("{0}")]
    MissingField(Missing),
    #[error("found more text after the last field, expected the end")]
    ExtraField,
    #[error("both styles are the {0} player's, expected one in upper case and one in lower case")]
    SameSideStyles(Side),
    #[error("found a side to move as in FEN or SFEN, expected the hands, such as \"/\"")]
    EngineTurn,
    #[error("found a whole word, expected only \"w\" or \"b\"")]
    TurnAsWord,
    #[error("found a word from an engine command, expected only the position")]
    CommandWord,
    #[error("found {0}, expected standard chess or Chess960")]
    Variant(&'static str),

    #[error("the name is longer than the limit of {} letters", limits::NAME_LETTERS)]
    NameTooLong,
    #[error(
        "this part is over the limit of \"{0}\": CELL names at most 256 files, ranks or layers"
    )]
    CoordinateTooLarge(&'static str),
    #[error("the board is larger than the limit of {} squares", limits::SQUARES)]
    TooManySquares,
    #[error("the board is larger than the limit of {} ranks", limits::RANKS)]
    TooManyRanks,
    #[error(
        "this run of slashes takes the board over the limit of {} dimensions",
        limits::DIMENSIONS
    )]
    TooManyDimensions,
    #[error("the hand is larger than the limit of {} pieces", limits::HAND_PIECES)]
    HandTooLarge,
    #[error("the text is longer than the limit of {} MiB", limits::TEXT_MIB)]
    TextTooLong,
    #[error("the number is larger than the limit of {}", u32::MAX)]
    CounterTooLarge,

    #[error("{0} is empty, and strict reading expects a square in every rank")]
    EmptyRank(RankName),
    #[error("found \"{run:/<outer$}\" beside a part that has no \"{run:/<inner$}\", and strict reading expects one on each side", run = "", outer = *.0 as usize, inner = *.0 as usize - 1)]
    Incoherent(u8),
    #[error("strict reading expects a hand to be merged and in order, with no count of 1")]
    UnorderedHand,
    #[error("found {} for {}, and strict reading expects no more pieces than squares", Count(*pieces as usize, "piece"), Count(*squares as usize, "square"))]
    TooManyPieces { pieces: u32, squares: u32 },

    #[error("{rank} has {}, expected {expected}", Count(*found as usize, "square"))]
    RankWidth { rank: RankName, found: u32, expected: u32 },
    #[error("the board has {}, expected {expected}", Count(*found as usize, "rank"))]
    RankCount { found: u32, expected: u32 },
    #[error("found \"{0:/<found$}\" after {rank}, expected \"{0:/<expected$}\"", "", found = *found as usize, expected = *expected as usize)]
    Separator { rank: RankName, found: u8, expected: u8 },
    #[error("found \"{0}\", expected one of the letters \"{1}\", in either case")]
    UnknownLetter(char, Letters),
    #[error("found \"{0}\" in a hand, expected one of the letters \"{1}\", in either case")]
    LetterInHand(char, Letters),
    #[error("found \"{0}\", expected {all}", all = Spellings { game: .1, held: false })]
    UnknownPiece(Spelling, &'static Game),
    #[error("found \"{0}\" in a hand, expected {all}", all = Spellings { game: .1, held: true })]
    NotHeld(Spelling, &'static Game),
    #[error("found \"{0}\", which is no piece of the style \"{1}\" in this game")]
    NotInStyle(Piece, char),
    #[error("\"{0}\" spells more than one kind, depending on the style; name the kind instead")]
    SharedSpelling(Spelling),
    #[error("found the style \"{0}\", expected {all}", all = StyleLetters(.1))]
    UnknownStyle(Style, &'static Game),
    #[error("the {} board has no such square; it runs from {} to {}", .0.name, .0.square_name(*.1), .0.square_name(*.2))]
    UnknownSquare(&'static Game, Coordinate, Coordinate),
    #[error("two pieces are given for {}", .0.square_name(*.1))]
    SquareTwice(&'static Game, Coordinate),
    // `write_in` words these two, since that takes their game.
    #[error("a rule is broken")]
    Rule(Wording<Rule>, Rule),
    #[error("a move is refused")]
    Move(Wording<Illegal>, Illegal),
    #[error("{0}")]
    NotInHand(NotInHand),
    #[error("found the mark \"{0}\" in a hand, expected only unmarked pieces there")]
    MarkInHand(char),
    #[error("found a piece in hand, expected empty hands")]
    HandNotEmpty,
    #[error("{0}")]
    Checks(Flaw),

    #[error("found digits that touch, expected one count for a run of empty squares")]
    TouchingCounts,
    #[error("{0}")]
    Castling(CastlingFault),
    #[error("{0}")]
    EnPassant(EnPassantFault),
    #[error("found \"+\" on {}, which does not promote", One(.0))]
    Unpromotable(&'static str),
    #[error("found \"+\", but a hand holds unpromoted pieces")]
    PromotedInHand,
    #[error(
        "found more pieces after a blank, expected the hands in one field, or \";\" before an operation"
    )]
    SplitHands,
    #[error(
        "found more text after \"startpos\", expected the end, or in a file \";\" and operations"
    )]
    AfterStartpos,
    #[error("moves are not played here, expected nothing after \"moves\"")]
    Moves,
    #[error("this right is repeated")]
    RepeatedRight,
    #[error("there are more rights than the limit of 24")]
    TooManyRights,
    #[error("the number is larger than the limit of {}", u8::MAX)]
    TooManyChecks,
}

struct StyleLetters(&'static Game);

impl fmt::Display for StyleLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let several = if self.0.styles.len() > 1 { "one of " } else { "" };
        write!(f, "{several}\"{}\", in either case", self.0.styles)
    }
}

impl Fault {
    pub(crate) const fn of_rule(rule: Rule) -> Self {
        Self::Rule(Wording(Rule::write), rule)
    }

    pub(crate) const fn of_move(illegal: Illegal) -> Self {
        Self::Move(Wording(Illegal::write), illegal)
    }

    /// Writes its message, for a fault in a position or move of `game`.
    pub(super) fn write_in(self, game: &'static Game, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(Wording(write), rule) => write(rule, game, f),
            Self::Move(Wording(write), illegal) => write(illegal, game, f),
            _ => fmt::Display::fmt(&self, f),
        }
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
            Self::UnknownLetter(..)
            | Self::UnknownPiece(..)
            | Self::NotInStyle(..)
            | Self::SharedSpelling(_) => ErrorKind::UnknownPiece,
            Self::LetterInHand(..)
            | Self::NotHeld(..)
            | Self::NotInHand(_)
            | Self::MarkInHand(_)
            | Self::HandNotEmpty
            | Self::PromotedInHand => ErrorKind::NotAllowedInHand,
            Self::Checks(_) => ErrorKind::InvalidChecks,
            Self::Castling(_) | Self::RepeatedRight | Self::TooManyRights => {
                ErrorKind::InvalidCastling
            }
            Self::EnPassant(_) => ErrorKind::InvalidEnPassant,
            Self::Moves => ErrorKind::MovesNotPlayed,
            Self::UnknownStyle(..) => ErrorKind::UnknownStyle,
            Self::UnknownSquare(..) | Self::SquareTwice(..) => ErrorKind::UnknownSquare,
            Self::Rule(..) => ErrorKind::BrokenRule,
            Self::Move(_, illegal) => illegal.kind(),
        }
    }
}
