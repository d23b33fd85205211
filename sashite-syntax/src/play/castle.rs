//! Castling, by the rules of Chess960, of which those of chess are one case.

use super::attacks::CHESS_ATTACKS;
use super::chess::{Before, Squares, plain, uci};
use super::san::Step;
use super::{EngineMove, cell};
use crate::error::BadMove;
use crate::game::CHESS;
use crate::game::castling::BackRank;
use crate::game::chess::{index, rank_of};
use crate::value::Wing;

/// The wing, if `step` is castling written as the king's move: `e1g1`, or `e1h1` onto the rook.
pub(super) fn meant_by(before: &Before, step: &Step) -> Option<Wing> {
    let (None | Some(b'K'), Some(file), Some(rank), None) =
        (step.letter, step.file, step.rank, step.promotion)
    else {
        return None;
    };
    let [to_file, to_rank] = step.to;
    if rank != rank_of(before.turn, 0) || to_rank != rank || !before.is(index(file, rank), b'K') {
        return None;
    }
    let wing = if to_file > file { Wing::King } else { Wing::Queen };
    let rook = BackRank::new(&before.squares, before.turn).rook(wing);
    let onto_rook = rook.is_some_and(|rook| rook.file() == to_file);
    (onto_rook || file == 4 && to_file == destinations(wing)[0]).then_some(wing)
}

/// The files that the king and the rook end on.
const fn destinations(wing: Wing) -> [u8; 2] {
    match wing {
        Wing::King => [6, 5],
        Wing::Queen => [2, 3],
    }
}

pub(super) fn play(
    before: &Before,
    wing: Wing,
    chess960: bool,
) -> Result<(Squares, EngineMove), BadMove> {
    let (mut squares, turn) = (before.squares, before.turn);
    let rank = BackRank::new(&squares, turn);
    let rook_square = rank.rook(wing).ok_or(BadMove::NoRight(turn, wing))?;
    let on = |file| index(file, rank_of(turn, 0));
    let ([king, rook], [king_to, rook_to]) =
        ([rank.king().file(), rook_square.file()].map(on), destinations(wing).map(on));
    let between = |from: usize, to: usize| from.min(to)..=from.max(to);
    (squares[king], squares[rook]) = (0, 0);
    for (from, to) in [(king, king_to), (rook, rook_to)] {
        if let Some(by) = between(from, to).find(|&index| squares[index] != 0) {
            let piece = cell(&CHESS, before.squares[from]);
            return Err(BadMove::Blocked {
                piece,
                from: CHESS.coordinate(from),
                by: CHESS.coordinate(by),
            });
        }
    }
    for square in between(king, king_to).filter(|&square| square == king || square != king_to) {
        if let Some(found) = CHESS_ATTACKS.attacker(&before.squares, square, !turn, None) {
            let (attacker, from) =
                (cell(&CHESS, squares[found.from]), CHESS.coordinate(found.from));
            return Err(BadMove::CastlesThrough {
                square: CHESS.coordinate(square),
                attacker,
                from,
            });
        }
    }
    (squares[king_to], squares[rook_to]) =
        (plain(before.squares[king]), plain(before.squares[rook]));
    CHESS_ATTACKS.check_king(&squares, turn)?;
    let standard = !chess960 && rank.is_standard(rook_square);
    Ok((squares, uci(king, if standard { king_to } else { rook }, None)))
}
