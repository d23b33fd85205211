//! Writes the `help:` lines of a report: the corrections of a text, and advice.

use core::fmt::{self, Formatter};

use super::corrections::Corrections;
use super::hints::hint;
use crate::error::{BrokenRule, Missing, ParseError, Reason};
use crate::game::SHOGI;
use crate::layout::{HandView, Store};
use crate::notation::feen;
use crate::value::{Coordinate, Grammar, Piece};

/// Writes each line of help for `error` after a line break. There may be none.
pub(super) fn write(f: &mut Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    // Reading a hand on its own puts its pieces in order.
    if let Reason::UnorderedHand = error.detail.reason
        && let Ok(hand) = feen::read_hand::<AnyHand>(&text[error.span()])
    {
        f.write_str("\nhelp: write this hand as \"")?;
        feen::write_hand(f, HandView(hand.bytes()))?;
        return f.write_str("\"");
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
    } else if let Reason::Rule(BrokenRule::Chess960Castling { .. }) = error.detail.reason {
        let right = text[error.span()].escape_debug();
        write!(
            f,
            "\nhelp: drop the right \"{right}\" if its king or rook has moved, or add the option `chess960`"
        )
    } else if let Reason::MissingField(Missing::Hands) = error.detail.reason {
        f.write_str("\nhelp: if these are the hands, add the styles after them, such as \"C/c\"")
    } else if corrections.is_none()
        && let Some(hint) = hint(error, text)
    {
        write!(f, "\nhelp: {hint}")
    } else {
        Ok(())
    }
}

/// A hand stores each distinct piece and its count in four bytes.
const LONGEST_HAND_BYTES: usize = Piece::COUNT * 4;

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
    let Grammar::Cell = error.grammar else { return None };
    SHOGI.read_square(text).ok().map(|index| SHOGI.coordinate(index))
}
