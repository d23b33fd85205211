//! One move of chess, from its text to the next position; and check and mate.

use super::board::{ChessBoard, rank_at, taken_en_passant, uci, unmarked};
use super::castling::{BackRank, Castling, castle, castling_meant_by};
use super::en_passant::{en_passant_ranks, set_en_passant};
use super::piece_sets::PieceSets;
use super::san::{WrittenMove, ends_in_rank, misspelling, read_written_move};
use super::table::{
    CHESS, CHESS_ATTACKS, ChessSquares, PAWNS, SIZE, SQUARE_COUNT, START_SQUARES, index,
    mark_unmoved_pawns, rank_of,
};
use crate::game::PositionBuf;
use crate::rules::error::{BadMove, BadPlay};
use crate::rules::move_names::EngineMove;
use crate::token::{Coordinate, Side};

/// A move that has been played.
#[derive(Clone, Copy)]
pub(crate) struct PlayedMove {
    from: usize,
    /// The target as UCI writes it, which in castling may be the rook's square.
    to: usize,
    promotion: Option<u8>,
    /// Castling counts as taking, since it may be written as the king taking its rook.
    takes: bool,
    /// False if its word has no sign that could be untrue.
    pub(crate) needs_signs_checked: bool,
}

impl PlayedMove {
    #[inline]
    pub(crate) fn text(&self) -> EngineMove {
        uci(self.from, self.to, self.promotion)
    }

    /// The square that the piece went to, if it took nothing.
    pub(crate) fn quiet_target(&self) -> Option<Coordinate> {
        (!self.takes).then(|| CHESS_ATTACKS.coordinate(self.to))
    }
}

/// Plays the move that `word` spells on `buffer` and on its `sets`. A refused one changes nothing.
pub(crate) fn play_chess(
    buffer: &mut PositionBuf,
    sets: &mut PieceSets,
    word: &[u8],
    chess960: bool,
) -> Result<PlayedMove, BadPlay> {
    let Some(written) = read_written_move(word) else {
        return Err(misspelling(word).into());
    };
    let board = board_of(buffer, sets);
    let wing = match written {
        WrittenMove::Castling(wing) => wing,
        WrittenMove::Step(step) => match castling_meant_by(&board, &step) {
            Some(wing) => wing,
            None => {
                let to = index(step.to_file, step.to_rank);
                let from = board.find_origin(&step, to)?;
                let promoted = board.promotion(&step, from)?;
                let takes = make_step(buffer, sets, from, to, promoted);
                let needs_signs_checked = step.takes && !takes || !ends_in_rank(word);
                let promotion = step.promotion;
                return Ok(PlayedMove { from, to, promotion, takes, needs_signs_checked });
            }
        },
    };
    let castling = castle(&board, wing)?;
    let to = castling.written_target(&board, chess960);
    make_castling(buffer, sets, &castling);
    Ok(PlayedMove {
        from: castling.king,
        to,
        promotion: None,
        takes: true,
        needs_signs_checked: true,
    })
}

#[inline]
fn board_of<'a>(buffer: &'a PositionBuf, sets: &'a PieceSets) -> ChessBoard<'a> {
    let en_passant = buffer.common.en_passant;
    ChessBoard { squares: buffer.first_squares(), sets, turn: buffer.turn(), en_passant }
}

/// Makes a legal move other than castling, and returns whether it takes a piece.
#[inline]
fn make_step(
    buffer: &mut PositionBuf,
    sets: &mut PieceSets,
    from: usize,
    to: usize,
    promoted: Option<u8>,
) -> bool {
    let turn = buffer.turn();
    finish_turn(buffer);
    let squares: &mut ChessSquares = buffer.first_squares_mut();
    let mover = squares[from];
    let taken = squares[to];
    let is_pawn = unmarked(mover) == PAWNS[turn as usize];
    let takes = taken != 0 || is_pawn && from % SIZE != to % SIZE;
    sets.put(squares, from, 0);
    sets.put(squares, to, if let Some(piece) = promoted { piece } else { unmarked(mover) });
    if takes && taken == 0 {
        sets.put(squares, taken_en_passant(from, to), 0);
    }
    if BackRank::has_right(mover) {
        BackRank::drop_stale_rights(squares, turn);
    }
    if BackRank::has_right(taken) {
        BackRank::drop_stale_rights(squares, turn.flip());
    }

    if takes {
        buffer.count_capture();
    }
    if takes || is_pawn {
        buffer.common.halfmove_clock = 0;
    }
    if is_pawn && rank_of(turn, rank_at(to)) == 1 {
        // Under `legal = false` a pawn may come from its back rank, and may then make a double step.
        mark_unmoved_pawns(buffer);
    }
    if is_pawn && from.abs_diff(to) == 2 * SIZE {
        let passed = from.midpoint(to);
        if sets.aiming_at(PAWNS[turn.flip() as usize], passed) != 0 {
            set_en_passant(buffer, CHESS_ATTACKS.coordinate(passed))
                .expect("a pawn has just made a double step");
        }
    }
    takes
}

fn make_castling(buffer: &mut PositionBuf, sets: &mut PieceSets, castling: &Castling) {
    let Castling { king, king_to, rook, rook_to } = *castling;
    let turn = buffer.turn();
    finish_turn(buffer);
    let squares: &mut ChessSquares = buffer.first_squares_mut();
    let king_byte = unmarked(squares[king]);
    let rook_byte = unmarked(squares[rook]);
    // In Chess960, one of the two may arrive where the other stood.
    sets.put(squares, king, 0);
    sets.put(squares, rook, 0);
    sets.put(squares, king_to, king_byte);
    sets.put(squares, rook_to, rook_byte);
    BackRank::drop_stale_rights(squares, turn);
}

/// Passes the turn. A player in check cannot, since the king could then be taken.
pub(crate) fn pass(buffer: &mut PositionBuf) -> Result<(), BadMove> {
    CHESS_ATTACKS.check_king(buffer.board().bytes(), buffer.turn())?;
    finish_turn(buffer);
    Ok(())
}

/// Ends any chance to take en passant, advances the counters, and gives the turn to the opponent.
#[inline]
fn finish_turn(buffer: &mut PositionBuf) {
    let turn = buffer.turn();
    if let Some(passed) = buffer.common.en_passant {
        let (_, landed_rank) = en_passant_ranks(turn);
        let pawn = &mut buffer.squares()[index(passed.file(), landed_rank)];
        *pawn = unmarked(*pawn);
    }
    let common = &mut buffer.common;
    common.en_passant = None;
    common.halfmove_clock = common.halfmove_clock.saturating_add(1);
    if let Side::Second = turn {
        common.move_number = common.move_number.saturating_add(1);
    }
    buffer.styles = buffer.styles.toggle();
}

/// Whether the board is the one that a game of chess starts from, which is known to be legal.
pub(crate) fn has_start_placement(buffer: &PositionBuf) -> bool {
    buffer.board().bytes() == START_SQUARES
}

/// Whether the side to move is in check.
pub(crate) fn is_in_check(buffer: &PositionBuf) -> bool {
    CHESS_ATTACKS.check_king(buffer.board().bytes(), buffer.turn()).is_err()
}

/// Whether the side to move is in check, and has no way out.
pub(crate) fn is_mated(buffer: &PositionBuf) -> bool {
    let sets = PieceSets::of_buffer(buffer);
    let board = board_of(buffer, &sets);
    let Some(king) = CHESS_ATTACKS.king(board.squares, board.turn) else { return false };
    let Some(checker) = CHESS_ATTACKS.attacker(board.squares, king, !board.turn, None) else {
        return false;
    };
    if CHESS_ATTACKS.neighbours(king).any(|to| board.check_move(king, to).is_ok()) {
        return false;
    }
    // Any other piece must step in between or take the checker, which it may do en passant.
    let passed = board.en_passant.and_then(|square| CHESS.index(square));
    let mut targets = CHESS_ATTACKS.line_to(king, checker).chain(passed);
    let defenders =
        || (0..SQUARE_COUNT).filter(|&from| CHESS_ATTACKS.owns(board.turn, board.squares[from]));
    !targets.any(|to| defenders().any(|from| board.check_move(from, to).is_ok()))
}
