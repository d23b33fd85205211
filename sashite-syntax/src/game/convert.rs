//! From any position to what FEN or SFEN can say of it.

use super::castling::{BackRank, Right};
use super::chess::{mark_unmoved_pawns, rank_of};
use super::en_passant;
use crate::error::ConvertError;
use crate::layout::{BoardView, PositionBuf, PositionView};
use crate::value::{Coordinate, KindSpec, Piece, Side, State};

/// Fills an empty chess `buffer`.
pub fn convert_to_chess(
    position: PositionView<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), ConvertError> {
    copy_board(position, buffer, |piece, square| match (piece.letter(), piece.state()) {
        (_, State::Normal) | ('K' | 'P', _) => Some(piece.unmarked()),
        ('R', _) => (square.rank() == Some(rank_of(piece.side(), 0))).then_some(piece.unmarked()),
        _ => None,
    })?;
    for side in Side::ALL {
        // Sashité's chess keeps a captured piece in the captor's hand, in the opponent's case.
        let mut held = position.hands[side as usize].iter();
        if let Some((piece, _)) = held.find(|(piece, _)| piece.side() == side) {
            return Err(ConvertError::Hand { piece, side });
        }
    }
    // The marks depend on other squares, so they wait until the board is complete.
    mark_unmoved_pawns(buffer);
    for (index, piece) in position.board.pieces() {
        let square = buffer.game.coordinate(index);
        match (piece.letter(), piece.state()) {
            ('R', State::Enhanced | State::Diminished) => {
                BackRank::new(buffer.squares(), piece.side())
                    .grant(Right::File(square.file()), buffer.squares())
                    .map_err(|_| ConvertError::Castling { square })?
            }
            ('P', State::Diminished) => {
                let (over, landed) = en_passant::ranks(buffer.turn());
                if square.rank() != Some(landed)
                    || buffer.extras.en_passant.is_some()
                    || en_passant::set(buffer, Coordinate::flat(square.file(), over)).is_err()
                {
                    return Err(ConvertError::EnPassant { square });
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Fills an empty shogi `buffer`.
pub fn convert_to_shogi(
    position: PositionView<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), ConvertError> {
    copy_board(position, buffer, |piece, _| Some(piece.with_terminal(false)))?;
    for side in Side::ALL {
        for (piece, count) in position.hands[side as usize].iter() {
            let plain = piece.with_terminal(false);
            if piece.side() != side
                || !buffer.game.kind_of(plain).is_some_and(KindSpec::can_be_held)
            {
                return Err(ConvertError::Hand { piece, side });
            }
            buffer.change_hand(side, plain, count as isize);
        }
    }
    Ok(())
}

/// Copies the turn and the board, each piece as `keep` gives it.
fn copy_board(
    position: PositionView<'_>,
    buffer: &mut PositionBuf,
    keep: fn(Piece, Coordinate) -> Option<Piece>,
) -> Result<(), ConvertError> {
    let (game, empty) = (buffer.game, BoardView(buffer.game.board));
    if position.board.shape() != empty.shape() {
        return Err(ConvertError::Shape { size: empty.rank_count() });
    }
    for (index, piece) in position.board.pieces() {
        let square = buffer.game.coordinate(index);
        game.kind_of(piece.unmarked()).ok_or(ConvertError::Letter { piece, square })?;
        let kept =
            keep(piece, square).filter(|&kept| !piece.is_derived() && game.kind_of(kept).is_some());
        buffer.squares()[index] = kept.ok_or(ConvertError::Mark { piece, square })?.byte();
    }
    buffer.set_piece_count(position.board.piece_count());
    buffer.set_turn(position.styles.turn());
    Ok(())
}
