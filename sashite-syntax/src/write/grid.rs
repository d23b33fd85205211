//! Boards drawn as text, for people.

use core::fmt::{self, Formatter, Write};

use super::Out;
use crate::layout::{BoardView, PositionView, piece_on};
use crate::{Piece, Side, State};

/// One line a rank, with the letters in columns, and a blank line for each slash after the first.
pub(super) fn board(f: &mut Formatter<'_>, board: BoardView<'_>) -> fmt::Result {
    let squares = board.squares();
    let pieces = || squares.iter().filter_map(|&square| piece_on(square));
    let before = pieces().map(sign_width).max().unwrap_or(0);
    let after = pieces().map(suffix_width).max().unwrap_or(0);
    for rank in 0..board.rank_count() {
        let squares = &squares[board.rank(rank)];
        if squares.is_empty() {
            f.write_str("(no squares)")?;
        }
        // Spaces are owed until the next square, so that no line ends in them.
        let mut owed = 0;
        for &square in squares {
            match piece_on(square) {
                Some(piece) => write!(f, "{:1$}{piece}", "", owed + before - sign_width(piece))?,
                None => write!(f, "{:1$}.", "", owed + before)?,
            }
            owed = 1 + after - piece_on(square).map_or(0, suffix_width);
        }
        for _ in 0..board.separator(rank) {
            f.write_char('\n')?;
        }
    }
    Ok(())
}

pub(super) fn position(f: &mut Formatter<'_>, position: PositionView<'_>) -> fmt::Result {
    board(f, position.board)?;
    for side in [Side::First, Side::Second] {
        let hand = position.hands[side as usize];
        write!(f, "\n{side} ({}) holds: ", position.styles.of(side))?;
        if hand.0.is_empty() {
            f.write_str("nothing")
        } else {
            Out::run(f, &|out| out.hand(hand))
        }?;
    }
    write!(f, "\nturn: {}", position.styles.turn())
}

fn sign_width(piece: Piece) -> usize {
    usize::from(piece.state() != State::Normal)
}

fn suffix_width(piece: Piece) -> usize {
    usize::from(piece.is_terminal()) + usize::from(piece.is_derived())
}
