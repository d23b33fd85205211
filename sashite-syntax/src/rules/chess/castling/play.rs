//! Castling, by the rules of Chess960, of which those of chess are one case.

use core::ops::RangeInclusive;

use super::error::{BadCastling, BadChessMove, Wing};
use super::rights::{BackRank, E_FILE, has_odd_right};
use crate::rules::chess::board::{ChessBoard, Step};
use crate::rules::chess::piece_sets::Change;
use crate::rules::chess::table::{CHESS, CHESS_ATTACKS, index, rank_of};

/// The files that the king and the rook end on.
const fn destinations(wing: Wing) -> [u8; 2] {
    match wing {
        Wing::King => [6, 5],
        Wing::Queen => [2, 3],
    }
}

/// The wing, if `step` is castling written as the king's move: `e1g1`, or `e1h1` onto the rook.
#[inline(always)]
pub(crate) fn castling_meant_by(board: &ChessBoard<'_>, step: &Step) -> Option<Wing> {
    let Step {
        letter: None | Some(b'K'),
        from_file: Some(from_file),
        from_rank: Some(from_rank),
        to_file,
        to_rank,
        promotion: None,
        ..
    } = *step
    else {
        return None;
    };
    let along_back_rank = from_rank == rank_of(board.turn, 0) && to_rank == from_rank;
    if !along_back_rank || !board.has_own(index(from_file, from_rank), b'K') {
        return None;
    }
    let wing = if to_file > from_file { Wing::King } else { Wing::Queen };
    let rook = BackRank::new(board.squares, board.turn).rook(wing);
    let [king_destination, _] = destinations(wing);
    let onto_rook = rook.is_some_and(|rook| rook.file() == to_file);
    let two_steps = from_file == E_FILE && to_file == king_destination;
    (onto_rook || two_steps).then_some(wing)
}

/// Castling that has been found legal. Its squares are indices.
pub(crate) struct Castling {
    pub(crate) king: usize,
    pub(crate) king_to: usize,
    pub(crate) rook: usize,
    pub(crate) rook_to: usize,
}

impl Castling {
    /// Where UCI says that the king goes on `board`. With `chess960`, or where any right is one of
    /// Chess960, it takes its rook.
    pub(crate) fn written_target(&self, board: &ChessBoard<'_>, chess960: bool) -> usize {
        if chess960 || has_odd_right(board.squares) { self.rook } else { self.king_to }
    }
}

pub(crate) fn castle(board: &ChessBoard<'_>, wing: Wing) -> Result<Castling, BadChessMove> {
    let turn = board.turn;
    let back_rank = BackRank::new(board.squares, turn);
    let Some(rook_square) = back_rank.rook(wing) else {
        return Err(BadCastling::NoRight { player: CHESS.player(turn), wing }.into());
    };
    let on_file = |file| index(file, rank_of(turn, 0));
    let king = on_file(back_rank.king().file());
    let rook = on_file(rook_square.file());
    let [king_to, rook_to] = destinations(wing).map(on_file);

    // The two pieces are not in each other's way.
    let is_in_way = |&index: &usize| board.squares[index] != 0 && index != king && index != rook;
    for (from, to) in [(king, king_to), (rook, rook_to)] {
        if let Some(by) = between(from, to).find(is_in_way) {
            return Err(CHESS_ATTACKS.blocked(board.squares[from], from, by).into());
        }
    }
    check_way_is_safe(board, king, king_to)?;
    let change = Change { emptied: 1 << king | 1 << rook, filled: 1 << king_to | 1 << rook_to };
    board.check_king(king_to, change)?;
    Ok(Castling { king, king_to, rook, rook_to })
}

/// Checks the squares that the king leaves and crosses. The one that it ends on is checked on the
/// board after the move.
fn check_way_is_safe(
    board: &ChessBoard<'_>,
    king: usize,
    king_to: usize,
) -> Result<(), BadCastling> {
    for square in between(king, king_to).filter(|&square| square == king || square != king_to) {
        if let Some(from) = board.sets.attacker(square, board.turn, Change::NONE) {
            return Err(BadCastling::ThroughCheck {
                square: CHESS_ATTACKS.name(square),
                attacker: CHESS_ATTACKS.kind(board.squares[from]),
                from: CHESS_ATTACKS.name(from),
            });
        }
    }
    Ok(())
}

fn between(from: usize, to: usize) -> RangeInclusive<usize> {
    from.min(to)..=from.max(to)
}
