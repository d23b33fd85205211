//! One move of chess, from its text to the next position; and check and mate.

use super::board::{ChessBoard, ChessSquares, FoundMove, Step, uci, unmarked};
use super::castling::{BackRank, BadChessMove, castle, castling_meant_by};
use super::en_passant::{en_passant_ranks, set_en_passant};
use super::exposure::KingSafety;
use super::san::{WrittenMove, misspelling, read_written_move};
use super::table::{CHESS_ATTACKS, SIZE, SQUARE_COUNT, index, mark_unmoved_pawns, rank_of};
use crate::game::{GameView, PositionBuf};
use crate::rules::attacks::STATE_BITS;
use crate::rules::bad_move::BadMove;
use crate::rules::engine_move::EngineMove;
use crate::token::{Coordinate, Piece, Side};

/// A move that has been played.
pub(crate) struct PlayedMove {
    pub(crate) text: EngineMove,
    /// The square that the piece went to, if it took nothing.
    pub(crate) quiet_target: Option<Coordinate>,
    /// That of the player who is now to move.
    pub(crate) safety: KingSafety,
}

/// Plays the move that `word` spells. A refused one changes nothing.
pub(crate) fn play_chess(
    buffer: &mut PositionBuf,
    word: &[u8],
    chess960: bool,
    safety: KingSafety,
) -> Result<PlayedMove, BadChessMove> {
    let Some(written) = read_written_move(word) else {
        return Err(BadMove::from(misspelling(word)).into());
    };
    let board = ChessBoard { safety, ..ChessBoard::of_buffer(buffer) };
    let wing = match written {
        WrittenMove::Castling(wing) => wing,
        WrittenMove::Step(step) => match castling_meant_by(&board, &step) {
            Some(wing) => wing,
            None => return Ok(play_step(buffer, &board, &step)?),
        },
    };
    let castling = castle(&board, wing)?;
    finish_turn(buffer, &board, &castling.after);
    // Castling that is written as the king taking its rook may have an `x`.
    let text = castling.text(&board, chess960);
    Ok(PlayedMove { text, quiet_target: None, safety: KingSafety::MayBeInCheck })
}

fn play_step(
    buffer: &mut PositionBuf,
    board: &ChessBoard,
    step: &Step,
) -> Result<PlayedMove, BadMove> {
    let to = index(step.to_file, step.to_rank);
    let FoundMove { from, mut after } = board.find_move(step, to)?;
    if let Some(promoted) = board.promotion(step, from)? {
        after[to] = promoted;
    }
    finish_turn(buffer, board, &after);

    let is_pawn = board.has_own(from, b'P');
    let takes = board.squares[to] != 0 || is_pawn && from % SIZE != to % SIZE;
    if takes {
        buffer.set_piece_count(buffer.board().piece_count() - 1);
    }
    if takes || is_pawn {
        buffer.extras.halfmove_clock = 0;
    }
    if is_pawn && step.to_rank == rank_of(board.turn, 1) {
        // Under `legal = false` a pawn may come from its back rank, and may then make a double step.
        mark_unmoved_pawns(buffer);
    }
    if is_pawn && from.abs_diff(to) == 2 * SIZE {
        let passed = CHESS_ATTACKS.coordinate(from.midpoint(to));
        let can_be_taken = set_en_passant(buffer, passed) == Ok(true);
        if !can_be_taken {
            buffer.extras.en_passant = None;
        }
    }
    let quiet_target =
        if takes { None } else { Some(Coordinate::flat(step.to_file, step.to_rank)) };
    let safety = board.safety_after(&after, from, to);
    Ok(PlayedMove { text: uci(from, to, step.promotion), quiet_target, safety })
}

/// Passes the turn. A player in check cannot, since the king could then be taken.
pub(crate) fn pass(buffer: &mut PositionBuf) -> Result<(), BadMove> {
    let board = ChessBoard::of_buffer(buffer);
    CHESS_ATTACKS.check_king(&board.squares, board.turn)?;
    finish_turn(buffer, &board, &board.squares);
    Ok(())
}

/// Takes over the squares `after` a move, drops the marks that no longer hold, advances the
/// counters, and gives the turn to the opponent.
fn finish_turn(buffer: &mut PositionBuf, before: &ChessBoard, after: &ChessSquares) {
    let turn = before.turn;
    let squares = buffer.squares();
    squares.copy_from_slice(after);
    if let Some(passed) = before.en_passant {
        let (_, landed_rank) = en_passant_ranks(turn);
        let pawn = index((passed % SIZE) as u8, landed_rank);
        squares[pawn] = unmarked(squares[pawn]);
    }
    for side in Side::ALL {
        let back_rank = index(0, rank_of(side, 0));
        if before.squares[back_rank..back_rank + SIZE] != after[back_rank..back_rank + SIZE] {
            BackRank::drop_stale_rights(squares, side);
        }
    }
    let extras = &mut buffer.extras;
    extras.en_passant = None;
    extras.halfmove_clock = extras.halfmove_clock.saturating_add(1);
    if let Side::Second = turn {
        extras.move_number = extras.move_number.saturating_add(1);
    }
    buffer.set_turn(turn.flip());
}

/// Whether every piece stands where a game of chess starts, which is known to be legal.
pub(crate) fn has_start_placement(view: GameView<'_>) -> bool {
    const START_PLACEMENT: ChessSquares = {
        let mut squares = [0; SQUARE_COUNT];
        let mut file = 0;
        while file < SIZE as u8 {
            let officer = b"RNBQKBNR"[file as usize];
            squares[index(file, 0)] = Piece::plain(officer).byte();
            squares[index(file, 1)] = Piece::plain(b'P').byte();
            squares[index(file, 6)] = Piece::plain(b'p').byte();
            squares[index(file, 7)] = Piece::plain(officer.to_ascii_lowercase()).byte();
            file += 1;
        }
        squares
    };
    let Ok(squares) = ChessSquares::try_from(view.position.board.bytes()) else { return false };
    let without_marks = |squares: ChessSquares| squares.map(|byte| byte >> STATE_BITS);
    without_marks(squares) == without_marks(START_PLACEMENT)
}

/// Whether the side to move is in check.
pub(crate) fn is_in_check(buffer: &PositionBuf) -> bool {
    CHESS_ATTACKS.check_king(buffer.board().bytes(), buffer.turn()).is_err()
}

/// Whether the side to move is in check, and has no way out.
pub(crate) fn is_mated(buffer: &PositionBuf) -> bool {
    let board = ChessBoard::of_buffer(buffer);
    let Some(king) = CHESS_ATTACKS.king(&board.squares, board.turn) else { return false };
    let Some(checker) = CHESS_ATTACKS.attacker(&board.squares, king, !board.turn, None) else {
        return false;
    };
    if CHESS_ATTACKS.neighbours(king).any(|to| board.after_move(king, to).is_ok()) {
        return false;
    }
    // Any other piece must step in between or take the checker, which it may do en passant.
    let mut targets = CHESS_ATTACKS.line_to(king, checker).chain(board.en_passant);
    let defenders =
        || (0..SQUARE_COUNT).filter(|&from| CHESS_ATTACKS.owns(board.turn, board.squares[from]));
    !targets.any(|to| defenders().any(|from| board.after_move(from, to).is_ok()))
}
