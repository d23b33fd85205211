//! What a book asks of the rules: whether a move is legal, and whether en passant is.

use super::board::{ChessBoard, Step, uci};
use super::castling::{castle, castling_meant_by};
use super::en_passant::en_passant_ranks;
use super::piece_sets::PieceSets;
use super::table::{BOARD_LEN, CHESS_ATTACKS, ChessSquares, SIZE, index};
use crate::board::{HEADER_LEN, PositionView};
use crate::game::GameView;
use crate::rules::move_names::EngineMove;
use crate::token::{Coordinate, Piece, Side};

/// A move of chess that is legal in some position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LegalChessMove {
    /// In UCI, with castling as `e1g1` unless the position's rights are those of Chess960.
    pub text: EngineMove,
    /// Where the piece stands.
    pub from: Coordinate,
    /// Where it goes. In castling, that is the king's new square.
    pub to: Coordinate,
    /// What a pawn becomes.
    pub promotion: Option<Piece>,
    /// Where the rook stands, if the move is castling.
    pub castling_rook: Option<Coordinate>,
}

impl LegalChessMove {
    /// In UCI, with castling as the king taking its rook.
    pub const fn chess960_text(mut self) -> EngineMove {
        if let Some(rook) = self.castling_rook {
            self.text.characters[2] = b'a' + rook.file();
        }
        self.text
    }
}

/// Tells which moves are legal in one position of chess, of which it has its own copy.
#[derive(Clone)]
pub struct Referee {
    squares: ChessSquares,
    sets: PieceSets,
    turn: Side,
    en_passant: Option<Coordinate>,
}

impl Referee {
    /// That of `position`.
    #[inline]
    pub fn of(position: &GameView<'_>) -> Self {
        let GameView { position: PositionView { board, styles, .. }, common, .. } = position;
        let squares = *board.bytes().first_chunk().expect("a chess board has 64 squares");
        let sets = PieceSets::of(&squares);
        Self { squares, sets, turn: styles.turn(), en_passant: common.en_passant }
    }

    /// The move that `text` spells in UCI, if it is legal. Castling may be spelt in either way.
    pub fn legal_move(&self, text: EngineMove) -> Option<LegalChessMove> {
        let Self { ref squares, ref sets, turn, en_passant } = *self;
        let board = &ChessBoard { squares, sets, turn, en_passant };
        let step = step_of(text)?;
        let from = Coordinate::flat(step.from_file?, step.from_rank?);
        if let Some(wing) = castling_meant_by(board, &step) {
            let castling = castle(board, wing).ok()?;
            let written_target = castling.written_target(board, /* chess960 */ false);
            return Some(LegalChessMove {
                text: uci(castling.king, written_target, None),
                from,
                to: CHESS_ATTACKS.coordinate(castling.king_to),
                promotion: None,
                castling_rook: Some(CHESS_ATTACKS.coordinate(castling.rook)),
            });
        }
        let origin = board.find_origin(&step, index(step.to_file, step.to_rank)).ok()?;
        let promoted = board.promotion(&step, origin).ok()?;
        Some(LegalChessMove {
            text,
            from,
            to: Coordinate::flat(step.to_file, step.to_rank),
            promotion: promoted.and_then(|byte| Piece::from_bytes(byte, 0)),
            castling_rook: None,
        })
    }
}

/// The squares and the promotion of `text`, if it is UCI and no null move.
fn step_of(text: EngineMove) -> Option<Step> {
    let [
        from_file @ b'a'..=b'h',
        from_rank @ b'1'..=b'8',
        to_file @ b'a'..=b'h',
        to_rank @ b'1'..=b'8',
        promotion,
    ] = text.characters
    else {
        return None;
    };
    Some(Step {
        letter: None,
        from_file: Some(from_file - b'a'),
        from_rank: Some(from_rank - b'1'),
        to_file: to_file - b'a',
        to_rank: to_rank - b'1',
        promotion: promotion.is_ascii_lowercase().then_some(promotion.to_ascii_uppercase()),
        takes: false,
    })
}

/// The board of `position` without the mark on a pawn that no legal move takes en passant, if it
/// has such a mark. Programs differ on whether they give that pawn's square, so a book ignores it.
pub fn without_idle_en_passant(position: &PositionView<'_>) -> Option<[u8; BOARD_LEN]> {
    let mut board: [u8; BOARD_LEN] = position.board.0.try_into().ok()?;
    let squares = &mut board[HEADER_LEN..];
    let turn = position.styles.turn();
    let (passed_rank, landed_rank) = en_passant_ranks(turn);
    let taker = Piece::plain(b'P').with_side(turn);
    let marked = taker.flip().diminish().byte();
    let file = (0..SIZE as u8).find(|&file| squares[index(file, landed_rank)] == marked)?;

    let can_take_from = |from_file: u8| {
        if usize::from(from_file) >= SIZE || squares[index(from_file, landed_rank)] != taker.byte()
        {
            return false;
        }
        let mut after = [0; SIZE * SIZE];
        after.copy_from_slice(squares);
        after[index(from_file, landed_rank)] = 0;
        after[index(file, landed_rank)] = 0;
        after[index(file, passed_rank)] = taker.byte();
        CHESS_ATTACKS.check_king(&after, turn).is_ok()
    };
    if can_take_from(file.wrapping_sub(1)) || can_take_from(file + 1) {
        return None;
    }
    squares[index(file, landed_rank)] = taker.flip().byte();
    Some(board)
}
