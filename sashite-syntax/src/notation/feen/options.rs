//! Checks a scanned text against the options that it must meet.

use super::fields::ScannedPosition;
use crate::error::{CheckError, Place, Reason};
use crate::scan::{ScannedBoard, pieces};
use crate::value::{FeenOptions, Side};

pub(super) fn check_board(
    board: &ScannedBoard<'_>,
    options: &FeenOptions,
) -> Result<(), CheckError> {
    let placed = pieces(board.cursor).map(|(index, piece, _)| (index, piece));
    options.check_board(board.ranks(), placed)
}

pub(super) fn check_position(
    position: &ScannedPosition<'_>,
    options: &FeenOptions,
) -> Result<(), CheckError> {
    let ScannedPosition { board, hands, .. } = position;
    check_board(board, options)?;
    for side in Side::ALL {
        let held = hands[side as usize].items(board.cursor).map(|(piece, ..)| piece);
        options.check_hand(side, held)?;
    }
    if options.strict { check_strict(position) } else { Ok(()) }
}

/// Checks what `strict` asks of the hands: that they are canonical, and that the board has a square
/// for every piece.
fn check_strict(position: &ScannedPosition<'_>) -> Result<(), CheckError> {
    let ScannedPosition { board, hands, .. } = position;
    for side in Side::ALL {
        if !hands[side as usize].is_canonical(board.cursor) {
            return Place::Hand(side).refuse(Reason::UnorderedHand);
        }
    }
    let pieces = (board.header.pieces + hands[0].pieces + hands[1].pieces) as u32;
    let squares = board.header.squares as u32;
    if pieces > squares {
        return Place::Hands.refuse(Reason::TooManyPieces { pieces, squares });
    }
    Ok(())
}
