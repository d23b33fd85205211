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
    let columns = Columns::of(shown);
    for rank in 0..board.rank_count() {
        if board.rank(rank).is_empty() {
            f.write_str("(no squares)")?;
        }
        columns.write_rank(f, shown, rank, /* lead */ 0, None)?;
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

/// The room in each square, before its letter and after it, that makes the letters line up.
pub(crate) struct Columns {
    pub(crate) prefix: usize,
    pub(crate) suffix: usize,
}

impl Columns {
    /// The narrowest that fit every piece on the board.
    pub(crate) fn of(shown: Shown<'_>) -> Self {
        let mut columns = Self { prefix: 0, suffix: 0 };
        shown.board().pieces().for_each(|(index, _)| columns.make_room_for(shown.occupant(index)));
        columns
    }

    pub(crate) fn make_room_for(&mut self, occupant: Occupant) {
        self.prefix = self.prefix.max(occupant.prefix_width());
        self.suffix = self.suffix.max(occupant.suffix_width());
    }

    /// Writes the squares of a rank after `lead` spaces, with brackets around the `marked` one.
    pub(crate) fn write_rank(
        &self,
        f: &mut Formatter<'_>,
        shown: Shown<'_>,
        rank: usize,
        lead: usize,
        marked: Option<usize>,
    ) -> fmt::Result {
        // The spaces after a square are written with the next one, so that no line ends in spaces.
        let mut pending_spaces = lead;
        for index in shown.board().rank(rank) {
            let occupant = shown.occupant(index);
            let spaces = pending_spaces + self.prefix - occupant.prefix_width();
            pending_spaces = 1 + self.suffix - occupant.suffix_width();
            if marked == Some(index) {
                // Each bracket takes the place of a space, so that the columns do not shift.
                write!(f, "{:width$}[{occupant}]", "", width = spaces - 1)?;
                pending_spaces -= 1;
            } else {
                write!(f, "{:spaces$}{occupant}", "")?;
            }
        }
        Ok(())
    }
}
