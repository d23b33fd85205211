//! Boards drawn as plain grids, without the names of their files and ranks.

use core::fmt::{self, Formatter, Write};

use super::shown::{Occupant, Shown};
use crate::board::{BoardView, HandView, PositionView};
use crate::feen::write_hand;
use crate::game::GameView;
use crate::text::display_with;
use crate::token::Side;

/// Writes each rank on a line, with the letters in columns. Where several slashes part two ranks,
/// each slash after the first becomes a blank line.
pub fn board(f: &mut Formatter<'_>, board: BoardView<'_>) -> fmt::Result {
    write_ranks(f, Shown::Placement(board))
}

fn write_ranks(f: &mut Formatter<'_>, shown: Shown<'_>) -> fmt::Result {
    let board = shown.board();
    let pieces = || board.pieces().map(|(index, _)| shown.occupant(index));
    let prefix_room = pieces().map(Occupant::prefix_width).max().unwrap_or(0);
    let suffix_room = pieces().map(Occupant::suffix_width).max().unwrap_or(0);
    for rank in 0..board.rank_count() {
        let squares = board.rank(rank);
        if squares.is_empty() {
            f.write_str("(no squares)")?;
        }
        // The spaces after a square are written with the next one, so that no line ends in spaces.
        let mut pending_spaces = 0;
        for index in squares {
            let occupant = shown.occupant(index);
            let spaces = pending_spaces + prefix_room - occupant.prefix_width();
            write!(f, "{:spaces$}{occupant}", "")?;
            pending_spaces = 1 + suffix_room - occupant.suffix_width();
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
        // Going through `write!` gives the hand a fresh formatter, so that a width that was asked
        // of the whole position does not pad it.
        let hand = display_with(|f| match position.hands[side as usize] {
            HandView([]) => f.write_str("nothing"),
            hand => write_hand(f, hand),
        });
        write!(f, "\n{side} ({style}) holds: {hand}")?;
    }
    write!(f, "\nturn: {}", position.styles.turn())
}

/// Writes a declared game's position. One with characters of its own is drawn in those, since its
/// letters and styles in FEEN would mean nothing to its players.
pub fn declared(f: &mut Formatter<'_>, view: GameView<'_>) -> fmt::Result {
    if !view.game.has_characters() {
        return position(f, view.position);
    }
    let shown = Shown::Game(view);
    write_ranks(f, shown)?;
    shown.facts().try_for_each(|fact| write!(f, "\n{fact}: {}", shown.value(fact)))
}
