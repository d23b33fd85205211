//! The message of each fault.

use core::fmt;

use super::{Carried, Count, One, Reason, Slashes};
use crate::value::{Game, limits};

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty(expected) => write!(f, "the text is empty, expected {expected}"),
            Self::Unexpected(found, expected) => write!(f, "found {found}, expected {expected}"),
            Self::MixedCase(letter, side) => write!(
                f,
                "found \"{letter}\" in a name that starts in {} case, expected one case throughout",
                side.case_name()
            ),
            Self::CaseMismatch(side) => write!(
                f,
                "the style is the {side} player's but the piece is the {} player's",
                side.flip()
            ),
            Self::MisplacedMark(mark) => write!(
                f,
                "found \"{mark}\" out of place, expected the order \"+\" or \"-\", letter, \
                 \"^\", \"'\""
            ),
            Self::RepeatedMark(mark) => {
                write!(f, "found a second \"{mark}\", expected each mark at most once")
            }
            Self::SecondState => {
                f.write_str("found a second \"+\" or \"-\", expected the piece's letter")
            }
            Self::DerivedActor => f.write_str(
                "found \"'\", expected no derived mark, since the name already gives the style",
            ),
            Self::NoSide => f.write_str("expected \"first\" or \"second\""),
            Self::Zero => f.write_str("found 0, expected a number from 1 up"),
            Self::LeadingZero => {
                f.write_str("found a number that starts with 0, expected it to start with 1 to 9")
            }
            Self::CountWithoutPiece => f.write_str(
                "found a count with no piece after it, expected the count before its piece",
            ),
            Self::MissingField(missing) => missing.fmt(f),
            Self::ExtraField => {
                f.write_str("found more text after the last field, expected the end")
            }
            Self::SameSideStyles(side) => write!(
                f,
                "both styles are the {side} player's, expected one in upper case and one in \
                 lower case"
            ),
            Self::EngineTurn => f.write_str(
                "found a side to move as in FEN or SFEN, expected the hands, such as \"/\"",
            ),
            Self::TurnAsWord => f.write_str("found a whole word, expected only \"w\" or \"b\""),
            Self::CommandWord => {
                f.write_str("found a word from an engine command, expected only the position")
            }
            Self::Variant(name) => write!(f, "found {name}, expected standard chess or Chess960"),

            Self::NameTooLong => {
                write!(f, "the name is longer than the limit of {} letters", limits::NAME_LETTERS)
            }
            Self::CoordinateTooLarge(last) => write!(
                f,
                "this part is over the limit of \"{last}\": CELL names at most 256 files, \
                 ranks or layers"
            ),
            Self::TooManySquares => {
                write!(f, "the board is larger than the limit of {} squares", limits::SQUARES)
            }
            Self::TooManyRanks => {
                write!(f, "the board is larger than the limit of {} ranks", limits::RANKS)
            }
            Self::TooManyDimensions => write!(
                f,
                "this run of slashes takes the board over the limit of {} dimensions",
                limits::DIMENSIONS
            ),
            Self::HandTooLarge => {
                write!(f, "the hand is larger than the limit of {} pieces", limits::HAND_PIECES)
            }
            Self::TextTooLong => {
                write!(f, "the text is longer than the limit of {} MiB", limits::TEXT_MIB)
            }
            Self::CounterTooLarge => {
                write!(f, "the number is larger than the limit of {}", u32::MAX)
            }

            Self::EmptyRank(rank) => {
                write!(f, "{rank} is empty, and strict reading expects a square in every rank")
            }
            Self::Incoherent(run) => write!(
                f,
                "found \"{}\" beside a part that has no \"{}\", \
                 and strict reading expects one on each side",
                Slashes(run.into()),
                Slashes(usize::from(run) - 1)
            ),
            Self::UnorderedHand => f.write_str(
                "strict reading expects a hand to be merged and in order, with no count of 1",
            ),
            Self::TooManyPieces { pieces, squares } => write!(
                f,
                "found {} for {}, and strict reading expects no more pieces than squares",
                Count(pieces as usize, "piece"),
                Count(squares as usize, "square")
            ),

            Self::RankWidth { rank, found, expected } => {
                write!(f, "{rank} has {}, expected {expected}", Count(found as usize, "square"))
            }
            Self::RankCount { found, expected } => {
                write!(f, "the board has {}, expected {expected}", Count(found as usize, "rank"))
            }
            Self::Separator { rank, found, expected } => write!(
                f,
                "found \"{}\" after {rank}, expected \"{}\"",
                Slashes(found.into()),
                Slashes(expected.into())
            ),
            Self::UnknownLetter(letter, letters) => write!(
                f,
                "found \"{letter}\", expected one of the letters \"{letters}\", in either case"
            ),
            Self::LetterInHand(letter, letters) => write!(
                f,
                "found \"{letter}\" in a hand, expected one of the letters \"{letters}\", \
                 in either case"
            ),
            // `write_in` words these, since that takes their game.
            Self::NotInGame(..) | Self::Rule(..) | Self::Move(..) => {
                f.write_str("the game forbids it")
            }
            Self::MarkInHand(mark) => write!(
                f,
                "found the mark \"{mark}\" in a hand, expected only unmarked pieces there"
            ),
            Self::HandNotEmpty => f.write_str("found a piece in hand, expected empty hands"),
            Self::Checks(problem) => problem.fmt(f),

            Self::TouchingCounts => f.write_str(
                "found digits that touch, expected one count for a run of empty squares",
            ),
            Self::Castling(reason) => reason.fmt(f),
            Self::EnPassant(reason) => reason.fmt(f),
            Self::Unpromotable(kind) => {
                write!(f, "found \"+\" on {}, which does not promote", One(kind))
            }
            Self::PromotedInHand => f.write_str("found \"+\", but a hand holds unpromoted pieces"),
            Self::SplitHands => f.write_str(
                "found more pieces after a blank, expected the hands in one field, \
                 or \";\" before an operation",
            ),
            Self::AfterStartpos => f.write_str(
                "found more text after \"startpos\", expected the end, \
                 or in a file \";\" and operations",
            ),
            Self::Moves => {
                f.write_str("moves are not played here, expected nothing after \"moves\"")
            }
            Self::RepeatedRight => f.write_str("this right is repeated"),
            Self::TooManyRights => f.write_str("there are more rights than the limit of 24"),
            Self::TooManyChecks => write!(f, "the number is larger than the limit of {}", u8::MAX),
        }
    }
}

impl Reason {
    /// Writes its message, for a fault in a position or move of `game`.
    pub(super) fn write_in(self, game: &'static Game, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotInGame(Carried(write), not_in_game) => write(not_in_game, game, f),
            Self::Rule(Carried(write), rule) => write(rule, game, f),
            Self::Move(Carried(write), bad_move) => write(bad_move, game, f),
            _ => fmt::Display::fmt(&self, f),
        }
    }
}
