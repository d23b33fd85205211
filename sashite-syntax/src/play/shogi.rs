//! One move of shogi, in USI.

use super::attacks::SHOGI_ATTACKS;
use super::{EngineMove, cell};
use crate::error::BadMove;
use crate::game::SHOGI;
use crate::layout::PositionBuf;
use crate::value::{Piece, Side};

const SIZE: usize = 9;
type Squares = [u8; SIZE * SIZE];

/// Whether `word` has the form of a move.
pub const fn is_shogi_move(word: &[u8]) -> bool {
    matches!(
        word,
        [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i']
            | [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i', b'+']
            | [b'A'..=b'Z', b'*', b'1'..=b'9', b'a'..=b'i']
    )
}

pub(super) fn play(buffer: &mut PositionBuf, word: &[u8]) -> Result<EngineMove, BadMove> {
    let (turn, mut squares) = (buffer.turn(), [0; SIZE * SIZE]);
    squares.copy_from_slice(buffer.squares());
    let pieces = buffer.board().piece_count();
    match *word {
        [letter @ (b'R' | b'B' | b'G' | b'S' | b'N' | b'L' | b'P'), b'*', file, rank] => {
            let (piece, to) = (Piece::plain(turn.case(letter)), index(file, rank)?);
            if buffer.hand(turn).count(piece) == 0 {
                return Err(BadMove::NotInHand(cell(&SHOGI, piece.byte())));
            }
            drop_piece(&mut squares, piece, to)?;
            buffer.change_hand(turn, piece, -1);
            buffer.set_piece_count(pieces + 1);
        }
        [a, b, c, d] | [a, b, c, d, b'+'] => {
            if let Some(taken) =
                step(&mut squares, turn, [index(a, b)?, index(c, d)?], word.len() == 5)?
            {
                buffer.change_hand(turn, taken.normalize().flip(), 1);
                buffer.set_piece_count(pieces - 1);
            }
        }
        _ => return Err(BadMove::Misspelt),
    }
    buffer.squares().copy_from_slice(&squares);
    buffer.extras.move_number = buffer.extras.move_number.saturating_add(1);
    buffer.set_turn(!turn);
    let mut text = [0; 5];
    text[..word.len()].copy_from_slice(word);
    Ok(EngineMove(text))
}

fn index(file: u8, rank: u8) -> Result<usize, BadMove> {
    match (file, rank) {
        (b'1'..=b'9', b'a'..=b'i') => {
            Ok(usize::from(rank - b'a') * SIZE + usize::from(b'9' - file))
        }
        _ => Err(BadMove::Misspelt),
    }
}

/// Moves a piece, and returns the one that it takes.
fn step(
    squares: &mut Squares,
    turn: Side,
    [from, to]: [usize; 2],
    promotes: bool,
) -> Result<Option<Piece>, BadMove> {
    let at = |index| SHOGI.coordinate(index);
    let Some(piece) = Piece::from_bytes(squares[from], 0).filter(|piece| piece.side() == turn)
    else {
        return Err(BadMove::NothingOn(turn, at(from)));
    };
    SHOGI_ATTACKS.path(squares, turn, from, to)?;
    if SHOGI_ATTACKS.owns(turn, squares[to]) {
        return Err(BadMove::OwnPiece(cell(&SHOGI, squares[to]), at(to)));
    }
    let in_zone = |index: usize| index / (3 * SIZE) == 2 * turn as usize;
    let (kind, promoted) = (cell(&SHOGI, piece.byte()), piece.enhance());
    if promotes && (promoted == piece || SHOGI.kind_of(promoted).is_none()) {
        return Err(BadMove::NeverPromoted(kind));
    } else if promotes && !in_zone(from) && !in_zone(to) {
        return Err(BadMove::NoPromotion(kind, at(to)));
    } else if !promotes && !SHOGI.allows(kind, to) {
        return Err(BadMove::PromotionMissing(kind, at(to)));
    }
    let taken = Piece::from_bytes(squares[to], 0);
    (squares[from], squares[to]) = (0, if promotes { promoted } else { piece }.byte());
    SHOGI_ATTACKS.check_king(squares, turn).map(|()| taken)
}

fn drop_piece(squares: &mut Squares, piece: Piece, to: usize) -> Result<(), BadMove> {
    let (kind, at, pawn) =
        (cell(&SHOGI, piece.byte()), SHOGI.coordinate(to), piece.letter() == 'P');
    let mut file = (to % SIZE..SIZE * SIZE).step_by(SIZE);
    if squares[to] != 0 {
        return Err(BadMove::DropOnPiece(at));
    } else if !SHOGI.allows(kind, to) {
        return Err(BadMove::DropWithoutMove(kind, at));
    } else if pawn && let Some(other) = file.find(|&index| squares[index] == piece.byte()) {
        return Err(BadMove::SecondPawn(SHOGI.coordinate(other)));
    }
    squares[to] = piece.byte();
    SHOGI_ATTACKS.check_king(squares, piece.side())?;
    if pawn && pawn_mates(squares, to, !piece.side()) {
        Err(BadMove::PawnDropMate(at))
    } else {
        Ok(())
    }
}

/// Whether the pawn on `pawn` gives a check that `defender` cannot answer. It stands next to the
/// king, so nothing can be put in between.
fn pawn_mates(squares: &Squares, pawn: usize, defender: Side) -> bool {
    let Some(king) = SHOGI_ATTACKS.king(squares, defender) else { return false };
    let answers = |from: usize, to: usize| {
        let mut after = *squares;
        (after[from], after[to]) = (0, squares[from]);
        !SHOGI_ATTACKS.owns(defender, squares[to])
            && SHOGI_ATTACKS.check_king(&after, defender).is_ok()
    };
    let taker = |after| SHOGI_ATTACKS.attacker(squares, pawn, defender, after);
    SHOGI_ATTACKS.check_king(squares, defender).is_err()
        && !SHOGI_ATTACKS.neighbours(king).any(|to| answers(king, to))
        && !core::iter::successors(taker(None), |&found| taker(Some(found)))
            .any(|found| answers(found.from, pawn))
}
