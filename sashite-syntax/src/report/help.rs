//! Writes the `help:` lines of a report: the corrections of a text, and advice.

use core::fmt::{self, Formatter};

use super::corrections::Corrections;
use super::hints::{hint, position_hint};
use crate::board::{HAND_ITEM_LEN, HandView};
use crate::error::{ParseError, Reason};
use crate::feen::{BadFeen, write_hand};
use crate::grammar::ReadAs;
use crate::read;
use crate::rules::{Remedy, SHOGI};
use crate::text::Store;
use crate::token::{Coordinate, Piece};

/// Writes each line of help for `error` after a line break. There may be none.
pub(crate) fn write_help(f: &mut Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    if let Some(hand) = ordered_hand(error, text) {
        return write_hand_advice(f, &hand);
    }
    let corrections = Corrections::of(error, text);
    if let Some(corrections) = &corrections {
        write!(f, "\nhelp: write {corrections}")?;
    }
    // The first three kinds of advice may follow a correction, but a hint may not.
    if let Some(square) = shogi_square(error, text) {
        write!(
            f,
            "\nhelp: shogi's own names are not CELL; its {text} is \"{square}\", and `usi!` reads it"
        )
    } else if let Some(remedy) = error.remedy {
        write_remedy(f, remedy, &text[error.span()])
    } else if let Reason::Feen(BadFeen::NoHands) = error.reason {
        f.write_str("\nhelp: if these are the hands, add the styles after them, such as \"C/c\"")
    } else if corrections.is_none() {
        write_hint(f, hint(error, text))
    } else {
        Ok(())
    }
}

/// Displays the lines of help that hold however a position is spelt, each after a line break.
pub struct PositionHelp<'a> {
    /// Why the position is refused.
    pub error: &'a ParseError,
    /// The text that the error's span is in.
    pub text: &'a str,
}

impl fmt::Display for PositionHelp<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { error, text } = self;
        if let Some(hand) = ordered_hand(error, text) {
            write_hand_advice(f, &hand)
        } else if let Some(remedy) = error.remedy {
            write_remedy(f, remedy, &text[error.span()])
        } else {
            write_hint(f, position_hint(error))
        }
    }
}

fn write_hint(f: &mut Formatter<'_>, hint: Option<&str>) -> fmt::Result {
    hint.map_or(Ok(()), |hint| write!(f, "\nhelp: {hint}"))
}

/// The hand that `error` finds out of order. Reading it on its own puts its pieces in order.
fn ordered_hand(error: &ParseError, text: &str) -> Option<AnyHand> {
    let Reason::Feen(BadFeen::UnorderedHand) = error.reason else { return None };
    read::hand(&text[error.span()]).ok()
}

fn write_hand_advice(f: &mut Formatter<'_>, hand: &AnyHand) -> fmt::Result {
    f.write_str("\nhelp: write this hand as \"")?;
    write_hand(f, HandView(hand.bytes()))?;
    f.write_str("\"")
}

/// Names the option that allows a broken rule. `at_fault` is the text under the carets.
fn write_remedy(f: &mut Formatter<'_>, remedy: Remedy, at_fault: &str) -> fmt::Result {
    if remedy == Remedy::Chess960 {
        let right = at_fault.escape_debug();
        write!(f, "\nhelp: drop the right \"{right}\" if its king or rook has moved")?;
    }
    write!(f, "\nhelp: {remedy}")
}

/// A hand has an item for each different piece.
const LONGEST_HAND_BYTES: usize = Piece::COUNT * HAND_ITEM_LEN;

/// Stores any hand on the stack, because this crate does not allocate.
struct AnyHand {
    bytes: [u8; LONGEST_HAND_BYTES],
    len: usize,
}

impl Store for AnyHand {
    fn copy_of(bytes: &[u8]) -> Self {
        Self::filled(bytes.len(), &mut |room| room.copy_from_slice(bytes))
    }

    fn filled(len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Self {
        let mut bytes = [0; LONGEST_HAND_BYTES];
        fill(&mut bytes[..len]);
        Self { bytes, len }
    }

    fn bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

/// The square that shogi players call `text`. Shogi counts files from the right and ranks from
/// the top, so merely swapping the two characters would name another square in CELL.
fn shogi_square(error: &ParseError, text: &str) -> Option<Coordinate> {
    let ReadAs::Cell = error.read_as else { return None };
    read::square(&SHOGI, text).ok().map(|index| SHOGI.coordinate(index))
}
