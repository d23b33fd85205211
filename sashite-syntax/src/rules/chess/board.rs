//! A chess board before a move, and what one piece may do on it. Castling is apart, in `castling`.

use super::exposure::{KingSafety, is_attacked_through};
use super::table::{CHESS, CHESS_ATTACKS, SIZE, SQUARE_COUNT, index, rank_of};
use crate::board::PositionView;
use crate::game::PositionBuf;
use crate::rules::attacks::STATE_BITS;
use crate::rules::bad_move::{BadMove, PreciseMove};
use crate::rules::engine_move::EngineMove;
use crate::token::{Coordinate, Piece, Side};

/// Any move but castling. Files and ranks count from 0.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// In upper case. With no letter, a whole origin is any piece's, and anything else a pawn's.
    pub(crate) letter: Option<u8>,
    pub(crate) from_file: Option<u8>,
    pub(crate) from_rank: Option<u8>,
    pub(crate) to_file: u8,
    pub(crate) to_rank: u8,
    /// In upper case.
    pub(crate) promotion: Option<u8>,
    /// Whether it has an `x`.
    pub(crate) takes: bool,
}

impl Step {
    /// The file that a pawn starts on, unless the move leaves that open, as `Pxd5` does.
    const fn pawn_file(&self) -> Option<u8> {
        match self.from_file {
            None if !self.takes => Some(self.to_file),
            named => named,
        }
    }

    /// Whether a pawn on `file` fits the move.
    const fn pawn_may_start_on(&self, file: u8) -> bool {
        match self.pawn_file() {
            Some(named) => named == file,
            None => file.abs_diff(self.to_file) == 1,
        }
    }
    /// Whether a square fits what the move says of its origin.
    const fn may_start_on(&self, file: u8, rank: u8) -> bool {
        let other_file = matches!(self.from_file, Some(named) if named != file);
        let other_rank = matches!(self.from_rank, Some(named) if named != rank);
        !other_file && !other_rank
    }
}

pub(crate) type ChessSquares = [u8; SQUARE_COUNT];

/// The byte of each plain piece, by side and by letter. Macros run unoptimised, and there a look-up
/// is many times as fast as `Piece::plain`.
static PLAIN_PIECES: [[u8; 26]; 2] = {
    let mut table = [[0; 26]; 2];
    let mut letter = 0;
    while letter < 26 {
        table[Side::First as usize][letter as usize] = Piece::plain(b'A' + letter).byte();
        table[Side::Second as usize][letter as usize] = Piece::plain(b'a' + letter).byte();
        letter += 1;
    }
    table
};

/// A copy of the board, so that a refused move changes nothing.
#[derive(Clone)]
pub(crate) struct ChessBoard {
    pub(crate) squares: ChessSquares,
    pub(crate) turn: Side,
    /// The index of the en passant square.
    pub(crate) en_passant: Option<usize>,
    pub(crate) safety: KingSafety,
}

/// A move that a piece can make.
pub(crate) struct FoundMove {
    pub(crate) from: usize,
    /// The board after it, as yet without any promotion.
    pub(crate) after: ChessSquares,
}

impl ChessBoard {
    pub(crate) fn of(position: PositionView<'_>, en_passant: Option<Coordinate>) -> Self {
        let mut squares = [0; SQUARE_COUNT];
        squares.copy_from_slice(position.board.bytes());
        let en_passant = en_passant.map(|square| index(square.file(), square.indices[1]));
        Self { squares, turn: position.styles.turn(), en_passant, safety: KingSafety::MayBeInCheck }
    }

    pub(crate) fn of_buffer(buffer: &PositionBuf) -> Self {
        Self::of(buffer.position(), buffer.extras.en_passant)
    }

    /// Whether the side to move has a piece of this letter on a square.
    pub(crate) fn has_own(&self, index: usize, letter: u8) -> bool {
        self.squares[index] >> STATE_BITS == self.own(letter) >> STATE_BITS
    }

    /// The byte of the plain piece that the side to move writes with `letter`.
    const fn own(&self, letter: u8) -> u8 {
        PLAIN_PIECES[self.turn as usize][(letter - b'A') as usize]
    }

    /// Finds the one piece that can make `step`, whose target has the index `to`.
    pub(crate) fn find_move(&self, step: &Step, to: usize) -> Result<FoundMove, BadMove> {
        let Step { letter: None, from_file: Some(file), from_rank: Some(rank), .. } = *step else {
            return match self.only_move(step, to) {
                Some(found) => Ok(found),
                None => self.search_origin(step, to),
            };
        };
        let from = index(file, rank);
        if !CHESS_ATTACKS.owns(self.turn, self.squares[from]) {
            let player = CHESS.player(self.turn);
            return Err(BadMove::NothingToMove { player, from: CHESS_ATTACKS.name(from) });
        }
        Ok(FoundMove { from, after: self.after_move(from, to)? })
    }

    /// The move, if exactly one piece can make `step`. This looks outwards from the target, and cannot
    /// say why a move is refused. With `exposure`, it saves over a quarter of a move's time.
    fn only_move(&self, step: &Step, to: usize) -> Option<FoundMove> {
        let Some(letter @ (b'K' | b'Q' | b'R' | b'B' | b'N')) = step.letter else {
            let from = self.pawn_behind(step)?;
            return Some(FoundMove { from, after: self.after_move(from, to).ok()? });
        };
        let mut found = None;
        let mut origins = CHESS_ATTACKS.origins(&self.squares, self.turn, self.own(letter), to);
        while origins != 0 {
            let from = origins.trailing_zeros() as usize;
            // This clears the lowest bit, which is that of `from`.
            origins &= origins - 1;
            if step.may_start_on(file_at(from), rank_at(from))
                && let Ok(after) = self.after_arrival(self.squares, from, to)
            {
                if found.is_some() {
                    return None;
                }
                found = Some(FoundMove { from, after });
            }
        }
        found
    }

    /// The pawn that stands one or two ranks behind the target of `step`, on the file that it names.
    fn pawn_behind(&self, step: &Step) -> Option<usize> {
        let file = step.pawn_file()?;
        let mut rank = rank_of(self.turn, step.to_rank).checked_sub(1)?;
        if rank == 2 && self.squares[index(file, rank_of(self.turn, rank))] == 0 {
            rank = 1;
        }
        let from = index(file, rank_of(self.turn, rank));
        (self.has_own(from, b'P') && step.may_start_on(file, rank_at(from))).then_some(from)
    }

    /// Tries each piece that fits what `step` says of its origin, and keeps the best reason why
    /// none can move.
    #[cold]
    fn search_origin(&self, step: &Step, to: usize) -> Result<FoundMove, BadMove> {
        let letter = step.letter.unwrap_or(b'P');
        let wanted = self.own(letter) >> STATE_BITS;
        let file = if letter == b'P' { step.pawn_file() } else { step.from_file };
        let mut from = usize::from(file.unwrap_or(0));
        let stride = if file.is_some() { SIZE } else { 1 };
        let mut found: Option<FoundMove> = None;
        let mut refusal = None;
        while from < SQUARE_COUNT {
            if self.squares[from] >> STATE_BITS == wanted
                && step.from_rank.is_none_or(|rank| rank == rank_at(from))
                && (letter != b'P' || step.pawn_may_start_on(file_at(from)))
            {
                match self.after_move(from, to) {
                    Ok(after) => match found {
                        Some(other) => return Err(self.ambiguous(other.from, from, to)),
                        None => found = Some(FoundMove { from, after }),
                    },
                    Err(reason) => refusal = Some(self.more_telling(refusal, reason)),
                }
            }
            from += stride;
        }
        found.ok_or_else(|| refusal.unwrap_or_else(|| self.no_candidate(step, letter, to)))
    }

    #[cold]
    fn no_candidate(&self, step: &Step, letter: u8, to: usize) -> BadMove {
        let player = CHESS.player(self.turn);
        let kind = CHESS_ATTACKS.kind(self.own(letter));
        if letter == b'P' && step.from_file.is_none() {
            BadMove::NoneCanReach { player, kind, to: CHESS_ATTACKS.name(to) }
        } else if step.from_file.is_some() || step.from_rank.is_some() {
            BadMove::NoSuchPieceThere { player, kind }
        } else {
            BadMove::NoSuchPiece { player, kind }
        }
    }

    /// Of two pieces' reasons, that of the one which came closer to making the move.
    fn more_telling(&self, earlier: Option<BadMove>, later: BadMove) -> BadMove {
        let Some(earlier) = earlier else { return later };
        let earlier_was_far =
            matches!(earlier, BadMove::CannotReach { .. } | BadMove::NoneCanReach { .. });
        match later {
            BadMove::CannotReach { kind, to, .. } if earlier_was_far => {
                BadMove::NoneCanReach { player: CHESS.player(self.turn), kind, to }
            }
            BadMove::LeavesCheck { .. } => later,
            _ if earlier_was_far => later,
            _ => earlier,
        }
    }

    /// The board after the piece on `from` has moved to `to`, if it may.
    pub(crate) fn after_move(&self, from: usize, to: usize) -> Result<ChessSquares, BadMove> {
        let mut after = self.squares;
        if !self.has_own(from, b'P') {
            CHESS_ATTACKS.check_path(&after, self.turn, from, to)?;
        } else if from % SIZE == to % SIZE {
            self.check_push(from, to)?;
        } else {
            CHESS_ATTACKS.check_path(&after, self.turn, from, to)?;
            if self.is_en_passant_square(to) {
                // The pawn that is taken stands on the taker's rank and on the target's file.
                after[from - from % SIZE + to % SIZE] = 0;
            } else if after[to] == 0 {
                return Err(BadMove::NothingToTake { to: CHESS_ATTACKS.name(to) });
            }
        }
        self.after_arrival(after, from, to)
    }

    /// Ends a move whose way is known to be free. `after` is the board so far.
    fn after_arrival(
        &self,
        mut after: ChessSquares,
        from: usize,
        to: usize,
    ) -> Result<ChessSquares, BadMove> {
        CHESS_ATTACKS.check_target(&after, self.turn, to)?;
        after[to] = unmarked(after[from]);
        after[from] = 0;
        if self.may_leave_check(&after, from, to) {
            CHESS_ATTACKS.check_king(&after, self.turn)?;
        }
        Ok(after)
    }

    /// False if the mover's king is sure to be safe on the board `after` a move.
    fn may_leave_check(&self, after: &ChessSquares, from: usize, to: usize) -> bool {
        matches!(self.safety, KingSafety::MayBeInCheck)
            || self.has_own(from, b'K')
            || self.is_en_passant_square(to)
            || is_attacked_through(after, self.turn, &[from])
    }

    /// What is known about the opponent's king on the board `after` a move.
    pub(crate) fn safety_after(&self, after: &ChessSquares, from: usize, to: usize) -> KingSafety {
        // Taking en passant changes a third square.
        if self.is_en_passant_square(to)
            || is_attacked_through(after, self.turn.flip(), &[from, to])
        {
            KingSafety::MayBeInCheck
        } else {
            KingSafety::NotInCheck
        }
    }

    const fn is_en_passant_square(&self, index: usize) -> bool {
        matches!(self.en_passant, Some(square) if square == index)
    }

    /// Checks a pawn's move along its file.
    fn check_push(&self, from: usize, to: usize) -> Result<(), BadMove> {
        let pawn = self.squares[from];
        let start = rank_of(self.turn, rank_at(from));
        let end = rank_of(self.turn, rank_at(to));
        let is_double_step = start == 1 && end == 3;
        if !is_double_step && end != start + 1 {
            return Err(CHESS_ATTACKS.cannot_reach(pawn, from, to));
        }
        if is_double_step && self.squares[from.midpoint(to)] != 0 {
            return Err(CHESS_ATTACKS.blocked(pawn, from, from.midpoint(to)));
        }
        if self.squares[to] != 0 {
            return Err(CHESS_ATTACKS.blocked(pawn, from, to));
        }
        Ok(())
    }

    /// The byte of the piece that a pawn becomes, if `step` promotes one.
    pub(crate) fn promotion(&self, step: &Step, from: usize) -> Result<Option<u8>, BadMove> {
        let is_due = step.to_rank == rank_of(self.turn, 7) && self.has_own(from, b'P');
        let target = || CHESS_ATTACKS.name(index(step.to_file, step.to_rank));
        match step.promotion {
            None if is_due => Err(BadMove::PawnMustPromote { to: target() }),
            None => Ok(None),
            Some(_) if !is_due => {
                let kind = CHESS_ATTACKS.kind(self.squares[from]);
                Err(BadMove::PromotionOffLastRank { kind, to: target() })
            }
            Some(letter @ (b'K' | b'P')) => {
                Err(BadMove::PromotionToKingOrPawn { kind: CHESS_ATTACKS.kind(self.own(letter)) })
            }
            Some(letter) => Ok(Some(self.own(letter))),
        }
    }

    #[cold]
    fn ambiguous(&self, first: usize, second: usize, to: usize) -> BadMove {
        BadMove::Ambiguous {
            kind: CHESS_ATTACKS.kind(self.squares[first]),
            first: self.precise_move(first, to),
            second: self.precise_move(second, to),
        }
    }

    /// Writes a move as SAN does: with the origin's file if that is enough, or else its rank, or
    /// else both.
    fn precise_move(&self, from: usize, to: usize) -> PreciseMove {
        let letter = CHESS_ATTACKS.kind(self.squares[from]).spellings[0].piece.letter() as u8;
        let is_rival = |&other: &usize| {
            other != from && self.has_own(other, letter) && self.after_move(other, to).is_ok()
        };
        let rivals = || (0..SQUARE_COUNT).filter(is_rival);
        let shares_file = rivals().any(|other| other % SIZE == from % SIZE);
        let shares_rank = rivals().any(|other| other / SIZE == from / SIZE);

        let [file, rank] = spelled(from);
        let file = if !shares_file || shares_rank { file } else { 0 };
        let rank = if shares_file { rank } else { 0 };
        let [to_file, to_rank] = spelled(to);
        PreciseMove { characters: [letter, file, rank, to_file, to_rank] }
    }
}

/// The zero-based file of the square at `index`.
pub(crate) const fn file_at(index: usize) -> u8 {
    (index % SIZE) as u8
}

/// The zero-based rank of the square at `index`.
pub(crate) const fn rank_at(index: usize) -> u8 {
    (SIZE - 1 - index / SIZE) as u8
}

/// The two characters of a square's name.
const fn spelled(index: usize) -> [u8; 2] {
    [b'a' + file_at(index), b'1' + rank_at(index)]
}

/// A square's byte without its mark for castling, en passant or an unmoved pawn.
pub(crate) fn unmarked(byte: u8) -> u8 {
    if let Some(piece) = Piece::from_bytes(byte, 0) { piece.normalize().byte() } else { 0 }
}

pub(crate) fn uci(from: usize, to: usize, promotion: Option<u8>) -> EngineMove {
    let [from_file, from_rank] = spelled(from);
    let [to_file, to_rank] = spelled(to);
    let promotion = if let Some(letter) = promotion { letter.to_ascii_lowercase() } else { 0 };
    EngineMove { characters: [from_file, from_rank, to_file, to_rank, promotion] }
}
