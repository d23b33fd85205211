//! Writes canonical FEEN.

use core::fmt::{self, Formatter};

use crate::board::{BoardView, HandView, Marks, PositionView, TextWriter, padded};

/// Writes a position.
pub fn write_feen(f: &mut Formatter<'_>, position: PositionView<'_>) -> fmt::Result {
    padded(f, &|out| {
        out.board(position.board, Marks::Keep)?;
        out.bytes(*b" ")?;
        hand_items(out, position.hands[0])?;
        out.bytes(*b"/")?;
        hand_items(out, position.hands[1])?;
        out.bytes([b' ', position.styles.active, b'/', position.styles.inactive])
    })
}

/// Writes a placement.
pub fn write_placement(f: &mut Formatter<'_>, placement: BoardView<'_>) -> fmt::Result {
    padded(f, &|out| out.board(placement, Marks::Keep))
}

/// Writes one hand.
pub fn write_hand(f: &mut Formatter<'_>, hand: HandView<'_>) -> fmt::Result {
    padded(f, &|out| hand_items(out, hand))
}

fn hand_items(out: &mut TextWriter<'_>, hand: HandView<'_>) -> fmt::Result {
    hand.iter().try_for_each(|(piece, count)| out.hand_item(piece, count))
}
