//! One move of chess.

use super::attacks::{CHESS_ATTACKS, kind_bits};
use super::san::{Step, Written};
use super::{EngineMove, castle, cell};
use crate::error::{BadMove, Spelled};
use crate::game::castling::BackRank;
use crate::game::chess::{SIZE, index, rank_of};
use crate::game::{CHESS, en_passant};
use crate::layout::PositionBuf;
use crate::value::{Piece, Side};

pub(super) type Squares = [u8; SIZE * SIZE];

/// A board before a move.
pub(super) struct Before {
    pub(super) squares: Squares,
    pub(super) turn: Side,
    /// The index of the en passant square.
    passed: Option<usize>,
}

pub(super) fn play(
    buffer: &mut PositionBuf,
    written: Written,
    chess960: bool,
) -> Result<EngineMove, BadMove> {
    let (turn, mut squares) = (buffer.turn(), [0; SIZE * SIZE]);
    squares.copy_from_slice(buffer.squares());
    let passed = buffer.extras.en_passant.map(|square| index(square.file(), square.indices[1]));
    let before = Before { squares, turn, passed };
    let written = match written {
        Written::Step(step) => castle::meant_by(&before, &step).map_or(written, Written::Castling),
        Written::Castling(_) => written,
    };
    let step = match written {
        Written::Step(step) => step,
        Written::Castling(wing) => {
            let (after, played) = castle::play(&before, wing, chess960)?;
            finish(buffer, &before, &after, false);
            return Ok(played);
        }
    };
    let to = index(step.to[0], step.to[1]);
    let (from, mut after) = before.origin(&step, to)?;
    let pawn = before.is(from, b'P');
    if let Some(piece) = before.promotion(&step, from, to)? {
        after[to] = piece.byte();
    }
    let takes = squares[to] != 0 || pawn && from % SIZE != to % SIZE;
    if takes {
        buffer.set_piece_count(buffer.board().piece_count() - 1);
    }
    finish(buffer, &before, &after, pawn || takes);
    if pawn && from.abs_diff(to) == 2 * SIZE {
        let passed = CHESS.coordinate(from.midpoint(to));
        if en_passant::set(buffer, passed) != Ok(true) {
            buffer.extras.en_passant = None;
        }
    }
    Ok(uci(from, to, step.promotion))
}

pub(super) fn uci(from: usize, to: usize, promotion: Option<u8>) -> EngineMove {
    let ([a, b], [c, d]) = (name(from), name(to));
    EngineMove([
        a,
        b,
        c,
        d,
        if let Some(letter) = promotion { letter.to_ascii_lowercase() } else { 0 },
    ])
}

const fn name(index: usize) -> [u8; 2] {
    [b'a' + (index % SIZE) as u8, b'8' - (index / SIZE) as u8]
}

/// Takes over the board `after` a move, drops the marks that no longer hold, and passes the turn.
fn finish(buffer: &mut PositionBuf, before: &Before, after: &Squares, resets_clock: bool) {
    let (squares, turn) = (buffer.squares(), before.turn);
    squares.copy_from_slice(after);
    if let Some(passed) = before.passed {
        let pawn = index((passed % SIZE) as u8, en_passant::ranks(turn).1);
        squares[pawn] = plain(squares[pawn]);
    }
    for side in Side::ALL {
        let start = index(0, rank_of(side, 0));
        if before.squares[start..start + SIZE] != after[start..start + SIZE] {
            BackRank::drop_stale_rights(squares, side);
        }
    }
    let extras = &mut buffer.extras;
    extras.en_passant = None;
    extras.halfmove_clock = if resets_clock { 0 } else { extras.halfmove_clock.saturating_add(1) };
    extras.move_number = extras.move_number.saturating_add(turn as u32);
    buffer.set_turn(turn.flip());
}

/// A square's byte without its mark.
pub(super) fn plain(byte: u8) -> u8 {
    if let Some(piece) = Piece::from_bytes(byte, 0) { piece.normalize().byte() } else { 0 }
}

impl Before {
    /// Whether the side to move has a piece of this letter on a square.
    pub(super) fn is(&self, index: usize, letter: u8) -> bool {
        kind_bits(self.squares[index]) == kind_bits(Piece::plain(self.turn.case(letter)).byte())
    }

    /// The square of the one piece that can make `step`, and the board after it.
    fn origin(&self, step: &Step, to: usize) -> Result<(usize, Squares), BadMove> {
        if let (None, Some(file), Some(rank)) = (step.letter, step.file, step.rank) {
            let from = index(file, rank);
            if !CHESS_ATTACKS.owns(self.turn, self.squares[from]) {
                return Err(BadMove::NothingOn(self.turn, CHESS.coordinate(from)));
            }
            return Ok((from, self.after(from, to)?));
        }
        let letter = step.letter.unwrap_or(b'P');
        let byte = Piece::plain(self.turn.case(letter)).byte();
        // A pawn that does not take stays on its file.
        let file = if letter == b'P' { Some(step.file.unwrap_or(step.to[0])) } else { step.file };
        let (mut from, stride) =
            if let Some(file) = file { (usize::from(file), SIZE) } else { (0, 1) };
        let (wanted, mut found, mut refusal) = (kind_bits(byte), None, None);
        while from < SIZE * SIZE {
            if self.squares[from] >> 2 == wanted
                && step.rank.is_none_or(|rank| from / SIZE == usize::from(7 - rank))
            {
                match (self.after(from, to), &found) {
                    (Ok(_), Some((other, _))) => return Err(self.ambiguous([*other, from], to)),
                    (Ok(after), None) => found = Some((from, after)),
                    (Err(reason), _) => refusal = Some(telling(refusal, reason)),
                }
            }
            from += stride;
        }
        let piece = cell(&CHESS, byte);
        found.ok_or_else(|| match refusal {
            Some(reason) => reason,
            None if letter == b'P' && step.file.is_none() => {
                BadMove::CannotReach { piece, from: None, to: CHESS.coordinate(to) }
            }
            None => BadMove::NoSuchPiece { piece, located: step.file.or(step.rank).is_some() },
        })
    }

    /// The board after the piece on `from` has moved to `to`, if it may.
    fn after(&self, from: usize, to: usize) -> Result<Squares, BadMove> {
        let mut after = self.squares;
        if !self.is(from, b'P') {
            CHESS_ATTACKS.path(&after, self.turn, from, to)?;
        } else if from % SIZE == to % SIZE {
            self.check_push(from, to)?;
        } else {
            CHESS_ATTACKS.path(&after, self.turn, from, to)?;
            if self.passed == Some(to) {
                after[from - from % SIZE + to % SIZE] = 0;
            } else if after[to] == 0 {
                return Err(BadMove::NothingToTake(CHESS.coordinate(to)));
            }
        }
        if CHESS_ATTACKS.owns(self.turn, after[to]) {
            return Err(BadMove::OwnPiece(cell(&CHESS, after[to]), CHESS.coordinate(to)));
        }
        (after[to], after[from]) = (plain(after[from]), 0);
        CHESS_ATTACKS.check_king(&after, self.turn)?;
        Ok(after)
    }

    fn check_push(&self, from: usize, to: usize) -> Result<(), BadMove> {
        let rank = |index: usize| rank_of(self.turn, 7 - (index / SIZE) as u8);
        let (piece, at) = (|| cell(&CHESS, self.squares[from]), |index| CHESS.coordinate(index));
        let first = match (rank(from), rank(to)) {
            (1, 3) => from.midpoint(to),
            (from, next) if next == from + 1 => to,
            _ => {
                return Err(BadMove::CannotReach {
                    piece: piece(),
                    from: Some(at(from)),
                    to: at(to),
                });
            }
        };
        match (self.squares[first], self.squares[to]) {
            (0, 0) => Ok(()),
            (0, _) => Err(BadMove::Blocked { piece: piece(), from: at(from), by: at(to) }),
            _ => Err(BadMove::Blocked { piece: piece(), from: at(from), by: at(first) }),
        }
    }

    /// The piece that a pawn becomes.
    fn promotion(&self, step: &Step, from: usize, to: usize) -> Result<Option<Piece>, BadMove> {
        let due = step.to[1] == rank_of(self.turn, 7) && self.is(from, b'P');
        let mover = || (cell(&CHESS, self.squares[from]), CHESS.coordinate(to));
        match (step.promotion.map(|letter| Piece::plain(self.turn.case(letter))), due) {
            (None, false) => Ok(None),
            (None, true) => Err(BadMove::PromotionMissing(mover().0, mover().1)),
            (Some(_), false) => Err(BadMove::NoPromotion(mover().0, mover().1)),
            (Some(piece), true) if matches!(piece.letter(), 'K' | 'P') => {
                Err(BadMove::PromotionTo(cell(&CHESS, piece.byte())))
            }
            (piece, true) => Ok(piece),
        }
    }

    #[cold]
    fn ambiguous(&self, origins: [usize; 2], to: usize) -> BadMove {
        let spelled = origins.map(|from| {
            let same_kind =
                |other: &usize| kind_bits(self.squares[*other]) == kind_bits(self.squares[from]);
            let rivals = (0..SIZE * SIZE)
                .filter(same_kind)
                .filter(|&other| other != from && self.after(other, to).is_ok());
            let ([file, rank], mut rivals) = (name(from), rivals.map(name));
            let from = match (
                rivals.clone().any(|other| other[0] == file),
                rivals.any(|other| other[1] == rank),
            ) {
                (false, _) => [file, 0],
                (true, false) => [0, rank],
                (true, true) => [file, rank],
            };
            Spelled { from, to: name(to) }
        });
        BadMove::Ambiguous(cell(&CHESS, self.squares[origins[0]]), spelled)
    }
}

/// Of two pieces' reasons, that of the one which came closer to making the move.
fn telling(earlier: Option<BadMove>, later: BadMove) -> BadMove {
    match (earlier, later) {
        (Some(BadMove::CannotReach { .. }), BadMove::CannotReach { piece, to, .. }) => {
            BadMove::CannotReach { piece, from: None, to }
        }
        (None | Some(BadMove::CannotReach { .. }), _) | (_, BadMove::LeavesCheck { .. }) => later,
        (Some(earlier), _) => earlier,
    }
}
