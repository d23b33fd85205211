//! What today's published FEEN demands beyond the grammar.

use core::fmt::{self, Write};

use super::ranks::Rank;
use super::{Scanned, ScannedBoard};
use crate::cursor::Cursor;
use crate::error::Fault;
use crate::notation::Field;
use crate::{ParseError, limits};

pub(super) fn check_board(board: &ScannedBoard<'_>) -> Result<(), ParseError> {
    if board.header.regular {
        return Ok(());
    }
    if let Some(rank) = board.ranks().find(|rank| rank.width == 0) {
        return Err(board.cursor.fault(Fault::EmptyRank(rank.name()), rank.start, rank.end));
    }
    match incoherent_separator(board) {
        Some(rank) => Err(board.cursor.fault(
            Fault::Incoherent(rank.separator as u8),
            rank.end,
            rank.separator_end(),
        )),
        None => Ok(()),
    }
}

/// The rank before a run of N slashes that borders on a part with no run of N - 1.
pub(super) fn incoherent_separator(board: &ScannedBoard<'_>) -> Option<Rank> {
    // For each length, the rank before the latest such run, unless a longer run came after it.
    let mut latest = [None; limits::DIMENSIONS];
    for rank in board.ranks() {
        let longest_closed =
            if rank.separator == 0 { board.header.dimension - 1 } else { rank.separator };
        for run in 2..=longest_closed {
            if let (Some(index), None) = (latest[run], latest[run - 1]) {
                return board.ranks().nth(index);
            }
        }
        if rank.separator > 1 && latest[rank.separator - 1].is_none() {
            return Some(rank);
        }
        latest[..rank.separator].fill(None);
        latest[rank.separator] = Some(rank.index);
    }
    None
}

pub(super) fn check_hands(position: &Scanned<'_>) -> Result<(), ParseError> {
    let Scanned { board, hands: [first, second], .. } = position;
    let cursor = Cursor { field: Field::Hands, ..board.cursor };
    for hand in [first, second] {
        if !hand.text.is_empty() && !spells(hand.text, hand) {
            return Err(cursor.fault(
                Fault::UnorderedHand,
                hand.start,
                hand.start + hand.text.len(),
            ));
        }
    }
    let (pieces, squares) =
        (board.header.pieces + first.pieces + second.pieces, board.header.squares);
    if pieces > squares {
        let fault = Fault::TooManyPieces { pieces, squares };
        return Err(cursor.fault(fault, first.start, second.start + second.text.len()));
    }
    Ok(())
}

/// Whether `value` is written as exactly `text`.
fn spells(text: &[u8], value: &dyn fmt::Display) -> bool {
    struct Rest<'t>(&'t [u8]);

    impl Write for Rest<'_> {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            self.0 = self.0.strip_prefix(part.as_bytes()).ok_or(fmt::Error)?;
            Ok(())
        }
    }

    let mut rest = Rest(text);
    write!(rest, "{value}").is_ok() && rest.0.is_empty()
}
