//! Castling, by the rules of Chess960, of which those of chess are one case.

use core::ops::RangeInclusive;

use super::error::{BadCastling, BadChessMove, Wing};
use super::rights::{BackRank, E_FILE, has_odd_right};
use crate::rules::chess::board::{ChessBoard, ChessSquares, Step, uci, unmarked};
use crate::rules::chess::table::{CHESS, CHESS_ATTACKS, index, rank_of};
use crate::rules::engine_move::EngineMove;

/// The files that the king and the rook end on.
const fn destinations(wing: Wing) -> [u8; 2] {
    match wing {
        Wing::King => [6, 5],
        Wing::Queen => [2, 3],
    }
}

/// The wing, if `step` is castling written as the king's move: `e1g1`, or `e1h1` onto the rook.
pub(crate) fn castling_meant_by(board: &ChessBoard, step: &Step) -> Option<Wing> {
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
    let rook = BackRank::new(&board.squares, board.turn).rook(wing);
    let [king_destination, _] = destinations(wing);
    let onto_rook = rook.is_some_and(|rook| rook.file() == to_file);
    let two_steps = from_file == E_FILE && to_file == king_destination;
    (onto_rook || two_steps).then_some(wing)
}

/// Castling that has been found legal. Its squares are indices.
pub(crate) struct Castling {
    pub(crate) after: ChessSquares,
    king: usize,
    pub(crate) king_to: usize,
    pub(crate) rook: usize,
}

impl Castling {
    /// The move from `board`, in UCI. With `chess960`, or where any right is one of Chess960, that
    /// is the king taking its rook.
    pub(crate) fn text(&self, board: &ChessBoard, chess960: bool) -> EngineMove {
        let takes_rook = chess960 || has_odd_right(&board.squares);
        uci(self.king, if takes_rook { self.rook } else { self.king_to }, None)
    }
}

pub(crate) fn castle(board: &ChessBoard, wing: Wing) -> Result<Castling, BadChessMove> {
    let turn = board.turn;
    let back_rank = BackRank::new(&board.squares, turn);
    let Some(rook_square) = back_rank.rook(wing) else {
        return Err(BadCastling::NoRight { player: CHESS.player(turn), wing }.into());
    };
    let on_file = |file| index(file, rank_of(turn, 0));
    let king = on_file(back_rank.king().file());
    let rook = on_file(rook_square.file());
    let [king_to, rook_to] = destinations(wing).map(on_file);

    // The two pieces are not in each other's way.
    let mut after = board.squares;
    after[king] = 0;
    after[rook] = 0;
    for (from, to) in [(king, king_to), (rook, rook_to)] {
        if let Some(by) = between(from, to).find(|&index| after[index] != 0) {
            return Err(CHESS_ATTACKS.blocked(board.squares[from], from, by).into());
        }
    }
    check_way_is_safe(board, king, king_to)?;
    after[king_to] = unmarked(board.squares[king]);
    after[rook_to] = unmarked(board.squares[rook]);
    CHESS_ATTACKS.check_king(&after, turn)?;
    Ok(Castling { after, king, king_to, rook })
}

/// Checks the squares that the king leaves and crosses. The one that it ends on is checked on the
/// board after the move.
fn check_way_is_safe(board: &ChessBoard, king: usize, king_to: usize) -> Result<(), BadCastling> {
    for square in between(king, king_to).filter(|&square| square == king || square != king_to) {
        if let Some(found) = CHESS_ATTACKS.attacker(&board.squares, square, !board.turn, None) {
            return Err(BadCastling::ThroughCheck {
                square: CHESS_ATTACKS.name(square),
                attacker: CHESS_ATTACKS.kind(board.squares[found.from]),
                from: CHESS_ATTACKS.name(found.from),
            });
        }
    }
    Ok(())
}

fn between(from: usize, to: usize) -> RangeInclusive<usize> {
    from.min(to)..=from.max(to)
}
