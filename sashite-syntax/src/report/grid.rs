//! Boards drawn as plain grids, without the names of their files and ranks.

use core::fmt::{self, Formatter, Write};

use crate::layout::{BoardView, HandView, PositionView};
use crate::notation::feen;
use crate::value::{Piece, Side, State};

/// Writes each rank on a line, with the letters in columns. Where several slashes part two ranks,
/// each slash after the first becomes a blank line.
pub fn board(f: &mut Formatter<'_>, board: BoardView<'_>) -> fmt::Result {
    let pieces = || board.pieces().map(|(_, piece)| piece);
    let sign_room = pieces().map(sign_width).max().unwrap_or(0);
    let suffix_room = pieces().map(suffix_width).max().unwrap_or(0);
    for rank in 0..board.rank_count() {
        let squares = board.rank(rank);
        if squares.is_empty() {
            f.write_str("(no squares)")?;
        }
        // The spaces after a square are written with the next one, so that no line ends in spaces.
        let mut pending_spaces = 0;
        for index in squares {
            let occupant = board.piece(index);
            let spaces = pending_spaces + sign_room - occupant.map_or(0, sign_width);
            match occupant {
                Some(piece) => write!(f, "{:spaces$}{piece}", "")?,
                None => write!(f, "{:spaces$}.", "")?,
            }
            pending_spaces = 1 + suffix_room - occupant.map_or(0, suffix_width);
        }
        for _ in 0..board.separator(rank) {
            f.write_char('\n')?;
        }
    }
    Ok(())
}

/// Writes the board, and then the hands and the turn.
pub fn position(f: &mut Formatter<'_>, position: PositionView<'_>) -> fmt::Result {
    board(f, position.board)?;
    for side in Side::ALL {
        let style = position.styles.of(side);
        let hand = HeldPieces(position.hands[side as usize]);
        write!(f, "\n{side} ({style}) holds: {hand}")?;
    }
    write!(f, "\nturn: {}", position.styles.turn())
}

/// Displays a hand. Going through `write!` gives it a fresh formatter, so that a width that was
/// asked of the whole position does not pad the hand.
struct HeldPieces<'a>(HandView<'a>);

impl fmt::Display for HeldPieces<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            HandView([]) => f.write_str("nothing"),
            hand => feen::write_hand(f, hand),
        }
    }
}

fn sign_width(piece: Piece) -> usize {
    usize::from(piece.state() != State::Normal)
}

fn suffix_width(piece: Piece) -> usize {
    usize::from(piece.is_terminal()) + usize::from(piece.is_derived())
}
