//! Boards drawn as text, for people.

use core::fmt::{self, Formatter, Write};

use crate::layout::{BoardView, HandView, PositionView};
use crate::notation::feen;
use crate::value::{Piece, Side, State};

/// One line a rank, with the letters in columns, and a blank line for each slash after the first.
pub fn board(f: &mut Formatter<'_>, board: BoardView<'_>) -> fmt::Result {
    let pieces = || board.pieces().map(|(_, piece)| piece);
    let before = pieces().map(sign_width).max().unwrap_or(0);
    let after = pieces().map(suffix_width).max().unwrap_or(0);
    for rank in 0..board.rank_count() {
        let squares = board.rank(rank);
        if squares.is_empty() {
            f.write_str("(no squares)")?;
        }
        // Spaces are owed until the next square, so that no line ends in them.
        let mut owed = 0;
        for square in squares.map(|index| board.piece(index)) {
            match square {
                Some(piece) => write!(f, "{:1$}{piece}", "", owed + before - sign_width(piece))?,
                None => write!(f, "{:1$}.", "", owed + before)?,
            }
            owed = 1 + after - square.map_or(0, suffix_width);
        }
        for _ in 0..board.separator(rank) {
            f.write_char('\n')?;
        }
    }
    Ok(())
}

/// The board, and then the hands and the turn.
pub fn position(f: &mut Formatter<'_>, position: PositionView<'_>) -> fmt::Result {
    board(f, position.board)?;
    for side in Side::ALL {
        let (style, hand) = (position.styles.of(side), Held(position.hands[side as usize]));
        write!(f, "\n{side} ({style}) holds: {hand}")?;
    }
    write!(f, "\nturn: {}", position.styles.turn())
}

/// A hand, free of the width that was asked of the whole position.
struct Held<'a>(HandView<'a>);

impl fmt::Display for Held<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.0.is_empty() { f.write_str("nothing") } else { feen::write_hand(f, self.0) }
    }
}

fn sign_width(piece: Piece) -> usize {
    usize::from(piece.state() != State::Normal)
}

fn suffix_width(piece: Piece) -> usize {
    usize::from(piece.is_terminal()) + usize::from(piece.is_derived())
}
