//! A chess board before a move, and what one piece may do on it. Castling is apart, in `castling`.

use super::piece_sets::{Change, PieceSets};
use super::table::{CHESS, CHESS_ATTACKS, ChessSquares, PAWNS, SIZE, SQUARE_COUNT, index, rank_of};
use crate::rules::attacks::STATE_BITS;
use crate::rules::error::BadMove;
use crate::rules::move_names::{EngineMove, PreciseMove};
use crate::token::{Coordinate, Piece, Side, State};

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
    const fn may_start_on(&self, index: usize) -> bool {
        let other_file = matches!(self.from_file, Some(named) if named != file_at(index));
        let other_rank = matches!(self.from_rank, Some(named) if named != rank_at(index));
        !other_file && !other_rank
    }
}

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

/// A position, to ask what its side to move may do.
///
/// Inlining is forced for the methods that take a [`Step`], so that it can stay in registers.
pub(crate) struct ChessBoard<'a> {
    pub(crate) squares: &'a ChessSquares,
    /// Those of `squares`.
    pub(crate) sets: &'a PieceSets,
    pub(crate) turn: Side,
    pub(crate) en_passant: Option<Coordinate>,
}

impl ChessBoard<'_> {
    /// Whether the side to move has a piece of this letter on a square.
    pub(crate) fn has_own(&self, index: usize, letter: u8) -> bool {
        self.squares[index] >> STATE_BITS == self.own(letter) >> STATE_BITS
    }

    /// The byte of the plain piece that the side to move writes with `letter`.
    pub(crate) const fn own(&self, letter: u8) -> u8 {
        PLAIN_PIECES[self.turn as usize][(letter - b'A') as usize]
    }

    /// The square of the one piece that can make `step`, whose target has the index `to`.
    #[inline(always)]
    pub(crate) fn find_origin(&self, step: &Step, to: usize) -> Result<usize, BadMove> {
        let Step { letter: None, from_file: Some(file), from_rank: Some(rank), .. } = *step else {
            return match self.only_origin(step, to) {
                Some(from) => Ok(from),
                None => self.search_origin(*step, to),
            };
        };
        let from = index(file, rank);
        if !CHESS_ATTACKS.owns(self.turn, self.squares[from]) {
            let player = CHESS.player(self.turn);
            return Err(BadMove::NothingToMove { player, from: CHESS_ATTACKS.name(from) });
        }
        self.check_move(from, to)?;
        Ok(from)
    }

    /// The origin, if exactly one piece can make `step`. This tries only the pieces that aim at the
    /// target, and cannot say why a move is refused.
    #[inline(always)]
    fn only_origin(&self, step: &Step, to: usize) -> Option<usize> {
        let mut untried = match step.letter {
            None | Some(b'P') => 1 << self.pawn_behind(step, to)?,
            Some(letter) => self.sets.aiming_at(self.own(letter), to),
        };
        let mut found = None;
        while untried != 0 {
            let from = untried.trailing_zeros() as usize;
            untried ^= 1 << from;
            if step.may_start_on(from) && self.check_move(from, to).is_ok() {
                if found.is_some() {
                    return None;
                }
                found = Some(from);
            }
        }
        found
    }

    /// The pawn that stands one or two ranks behind `to`, on the file that `step` names.
    #[inline]
    fn pawn_behind(&self, step: &Step, to: usize) -> Option<usize> {
        let level = to - to % SIZE + step.pawn_file()? as usize;
        let mut from = behind(self.turn, level)?;
        if self.squares[from] == 0 {
            from = behind(self.turn, from)?;
        }
        (unmarked(self.squares[from]) == PAWNS[self.turn as usize]).then_some(from)
    }

    /// Tries each piece that fits what `step` says of its origin, and keeps the best reason why
    /// none can move.
    #[cold]
    fn search_origin(&self, step: Step, to: usize) -> Result<usize, BadMove> {
        let letter = step.letter.unwrap_or(b'P');
        let fits = |&from: &usize| {
            self.has_own(from, letter)
                && step.may_start_on(from)
                && (letter != b'P' || step.pawn_may_start_on(file_at(from)))
        };
        let mut found = None;
        let mut refusal = None;
        for from in (0..SQUARE_COUNT).filter(fits) {
            match (self.check_move(from, to), found) {
                (Ok(()), Some(other)) => return Err(self.ambiguous(other, from, to)),
                (Ok(()), None) => found = Some(from),
                (Err(reason), _) => refusal = Some(self.more_telling(refusal, reason)),
            }
        }
        found.ok_or_else(|| refusal.unwrap_or_else(|| self.no_candidate(&step, letter, to)))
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

    /// Checks that the piece on `from`, which is the mover's, may move to `to`.
    pub(crate) fn check_move(&self, from: usize, to: usize) -> Result<(), BadMove> {
        let mut change = Change { emptied: 1 << from, filled: 1 << to };
        let piece = unmarked(self.squares[from]);
        let is_pawn = piece == PAWNS[self.turn as usize];
        if is_pawn && from % SIZE == to % SIZE {
            self.check_push(from, to)?;
        } else if !self.sets.attacks(piece, from, to) {
            // The sets do not know why, and a walk over the board does.
            return CHESS_ATTACKS.check_path(self.squares, self.turn, from, to);
        } else if is_pawn && self.squares[to] == 0 {
            if self.en_passant != Some(CHESS_ATTACKS.coordinate(to)) {
                return Err(BadMove::NothingToTake { to: CHESS_ATTACKS.name(to) });
            }
            change.emptied |= 1 << taken_en_passant(from, to);
        }
        CHESS_ATTACKS.check_target(self.squares, self.turn, to)?;
        match self.sets.king(self.turn) {
            Some(king) => self.check_king(if king == from { to } else { king }, change),
            None => Ok(()),
        }
    }

    /// Refuses a `change` after which the mover's king, then on `king`, is attacked.
    #[inline(always)]
    pub(crate) fn check_king(&self, king: usize, change: Change) -> Result<(), BadMove> {
        match self.sets.attacker(king, self.turn, change) {
            Some(from) => Err(CHESS_ATTACKS.leaves_check(self.squares[from], from)),
            None => Ok(()),
        }
    }

    /// Checks a pawn's move along its file.
    fn check_push(&self, from: usize, to: usize) -> Result<(), BadMove> {
        let pawn = self.squares[from];
        // Flipping the row's bits of an index shows the square from Black's side.
        let flip = if let Side::First = self.turn { 0 } else { SQUARE_COUNT - SIZE };
        let (start, end) = (from ^ flip, to ^ flip);
        let is_double_step = start == end + 2 * SIZE && rank_at(start) == 1;
        if !is_double_step && start != end + SIZE {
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
    #[inline(always)]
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
            other != from && self.has_own(other, letter) && self.check_move(other, to).is_ok()
        };
        let rivals = || (0..SQUARE_COUNT).filter(is_rival);
        let shares_file = rivals().any(|other| other % SIZE == from % SIZE);
        let shares_rank = rivals().any(|other| other / SIZE == from / SIZE);

        let [file, rank] = NAMES[from];
        let file = if !shares_file || shares_rank { file } else { 0 };
        let rank = if shares_file { rank } else { 0 };
        let [to_file, to_rank] = NAMES[to];
        PreciseMove { characters: [letter, file, rank, to_file, to_rank] }
    }
}

/// The square one rank nearer to the back rank of `side`.
#[inline]
const fn behind(side: Side, index: usize) -> Option<usize> {
    let behind = if let Side::First = side { index + SIZE } else { index.wrapping_sub(SIZE) };
    if behind < SQUARE_COUNT { Some(behind) } else { None }
}

/// The square of the pawn that is taken en passant: on the taker's rank, and on the target's file.
pub(crate) const fn taken_en_passant(from: usize, to: usize) -> usize {
    from - from % SIZE + to % SIZE
}

/// The zero-based file of the square at `index`.
pub(crate) const fn file_at(index: usize) -> u8 {
    (index % SIZE) as u8
}

/// The zero-based rank of the square at `index`.
pub(crate) const fn rank_at(index: usize) -> u8 {
    (SIZE - 1 - index / SIZE) as u8
}

/// The two characters of each square's name.
static NAMES: [[u8; 2]; SQUARE_COUNT] = {
    let mut names = [[0; 2]; SQUARE_COUNT];
    let mut index = 0;
    while index < SQUARE_COUNT {
        names[index] = [b'a' + file_at(index), b'1' + rank_at(index)];
        index += 1;
    }
    names
};

/// A piece's byte without its mark for castling, en passant or an unmoved pawn.
pub(crate) const fn unmarked(byte: u8) -> u8 {
    byte >> STATE_BITS << STATE_BITS | State::Normal as u8
}

#[inline]
pub(crate) fn uci(from: usize, to: usize, promotion: Option<u8>) -> EngineMove {
    let [from_file, from_rank] = NAMES[from];
    let [to_file, to_rank] = NAMES[to];
    let promotion = if let Some(letter) = promotion { letter.to_ascii_lowercase() } else { 0 };
    EngineMove { characters: [from_file, from_rank, to_file, to_rank, promotion] }
}
