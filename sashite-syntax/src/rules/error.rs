//! All that can be wrong with a position or a move of chess or shogi, and the options that relax a
//! rule.

use thiserror::Error;

use super::move_names::{PreciseMove, Wing};
use crate::game::{BadPosition, KindSpec, Player, SquareName};
use crate::text::limits::HAND_PIECES;
use crate::text::{Count, ErrorKind, Found, One};
use crate::token::{Coordinate, Side};

/// Why a position or a move is refused.
#[derive(Clone, Copy, Debug, Error)]
#[error(transparent)]
pub(crate) enum BadPlay {
    Position(#[from] BadPosition),
    Castling(#[from] BadCastling),
    EnPassant(#[from] BadEnPassant),
    Rule(#[from] BrokenRule),
    Move(#[from] BadMove),
}

impl From<BadSpelling> for BadPlay {
    fn from(reason: BadSpelling) -> Self {
        Self::Move(reason.into())
    }
}

/// Why no game of chess or shogi can reach a position.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BrokenRule {
    #[error(
        "a second bishop on squares of one colour, on {0}, counts as a ninth pawn; a player has at most 8"
    )]
    BishopColour(Coordinate),
    #[error(
        "the {attacker} on {from} gives check to the king on {king}, but it is {mover} who is to move"
    )]
    WaitingInCheck {
        attacker: &'static KindSpec,
        from: SquareName,
        king: SquareName,
        mover: Player,
    },
    #[error("the pieces on {0}, {1} and {2} all give check; a move gives at most 2 checks")]
    TripleCheck(Coordinate, Coordinate, Coordinate),
    #[error(
        "{} stands on {square}, which the pawn that passed the en passant square has just left",
        One(.occupant.name)
    )]
    PawnOriginOccupied { occupant: &'static KindSpec, square: Coordinate },

    // The option `reachable`.
    #[error("the pieces on {0} and {1} both give check, and no one move can have given both")]
    DoubleCheck(Coordinate, Coordinate),
    #[error(
        "by the en passant square, the last move was a pawn's to {pawn}, but the {attacker} on \
         {from} gave check before it"
    )]
    CheckBeforeDoubleStep { attacker: &'static KindSpec, from: Coordinate, pawn: Coordinate },
    #[error(
        "by the en passant square, the last move was a pawn's to {pawn}, but the halfmove clock is \
         {clock}, expected 0"
    )]
    ClockAfterDoubleStep { pawn: Coordinate, clock: u32 },
}

/// The narrowest change of options under which a refused position would pass.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Remedy {
    #[error("if this position is meant, leave out the option `reachable`")]
    NotReachable,
    #[error("if this board is meant, the option `partial` allows a side to have no king")]
    Partial,
    #[error("if this is Chess960, add the option `chess960`")]
    Chess960,
    #[error("if this position is meant, add the options `partial` and `chess960`")]
    PartialChess960,
    #[error("if this position is meant, the option `legal = false` allows it")]
    NotLegal,
    #[error(
        "under any option, moves need a position with at most one king a side, and with the waiting side not in check"
    )]
    Impossible,
}

impl BrokenRule {
    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Coordinate {
        match *self {
            Self::WaitingInCheck { from, .. } => from.square,
            Self::BishopColour(square)
            | Self::TripleCheck(.., square)
            | Self::DoubleCheck(_, square)
            | Self::CheckBeforeDoubleStep { from: square, .. }
            | Self::ClockAfterDoubleStep { pawn: square, .. }
            | Self::PawnOriginOccupied { square, .. } => square,
        }
    }
}

/// Why a castling right does not fit the board, or why a player cannot castle.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadCastling {
    #[error("the right to castle with the rook on {0} is repeated")]
    Repeated(Coordinate),
    #[error("found a second right on the {0}, expected at most one on each side of the king")]
    SecondOnWing(Wing),
    #[error("no rook of {owner}'s stands on the {1} of the back rank", owner = Player::Colour(*.0))]
    NoRookOnWing(Side, Wing),
    #[error("no rook of {owner}'s stands on {1}", owner = Player::Colour(*.0))]
    NoRookOn(Side, Coordinate),
    #[error(
        "{owner} has {kings} on the back rank, expected 1 to castle with",
        owner = Player::Colour(*.0),
        kings = Count(*.1 as usize, "king")
    )]
    Kings(Side, u32),
    #[error("a rook on {0} cannot castle, since it is not on a back rank")]
    OffBackRank(Coordinate),

    // The rules of a position.
    #[error(
        "{player} has a right to castle on the {wing}, but the king is on {king} and the rook on \
         {rook}; outside Chess960 they stand on the e-file and in the corner"
    )]
    OnlyInChess960 { player: Player, wing: Wing, king: Coordinate, rook: Coordinate },

    // The move.
    #[error("{player} has no right to castle on the {wing}")]
    NoRight { player: Player, wing: Wing },
    #[error("the king cannot castle from or over {square}, which the {attacker} on {from} attacks")]
    ThroughCheck { square: SquareName, attacker: &'static KindSpec, from: SquareName },
}

impl BadCastling {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::OnlyInChess960 { .. } => ErrorKind::BrokenRule,
            Self::NoRight { .. } | Self::ThroughCheck { .. } => ErrorKind::IllegalMove,
            _ => ErrorKind::InvalidCastling,
        }
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match *self {
            Self::OnlyInChess960 { rook, .. } => Some(rook),
            Self::ThroughCheck { from, .. } => Some(from.square),
            _ => None,
        }
    }
}

/// Why an en passant square does not fit the board.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadEnPassant {
    #[error(
        "found {found}, expected {meant}: with {mover} to move, a pawn has passed over that rank",
        mover = Player::Colour(*.turn)
    )]
    Rank { found: Coordinate, meant: Coordinate, turn: Side },
    #[error(
        "{0} is where a pawn of {mover}'s passes, but it is {mover} who is to move",
        mover = Player::Colour(*.1)
    )]
    Turn(Coordinate, Side),
    #[error("a piece stands on {0}, expected the empty square that a pawn has passed over")]
    Occupied(Coordinate),
    #[error(
        "no pawn of {owner}'s stands on {1}, where its double step would have ended",
        owner = Player::Colour(*.0)
    )]
    NoPawn(Side, Coordinate),
}

/// A word that is not a move.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadSpelling {
    #[error(r#"this is not a move, expected one such as "Nf3", "g1f3" or "O-O""#)]
    Chess,
    #[error(r#"this is not a move, expected one such as "7g7f", "8h2b+" or "P*5e""#)]
    Shogi,
    #[error("the board has no square {file}{rank}; its squares run from a1 to h8")]
    ChessSquare { file: char, rank: u16 },
    #[error("the board has no square {file}{rank}; its squares run from 1a to 9i")]
    ShogiSquare { file: char, rank: char },
    #[error(r#"found "{0}", but pieces are written with the letters "KQRBN""#)]
    PieceLetter(char),
    #[error("found {}, expected {}", Found(Some(*.found)), Found(Some(*.meant)))]
    LookAlike { found: char, meant: char },
    #[error("this is a null move, and a player cannot pass")]
    NullMove,
}

/// A move that the rules do not allow.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadMove {
    #[error(transparent)]
    Spelling(#[from] BadSpelling),

    #[error("{player} has no {kind}")]
    NoSuchPiece { player: Player, kind: &'static KindSpec },
    #[error("{player} has no {kind} there")]
    NoSuchPieceThere { player: Player, kind: &'static KindSpec },
    #[error("{player} is to move, and has no piece on {from}")]
    NothingToMove { player: Player, from: SquareName },
    #[error("the {kind} on {from} cannot get to {to}")]
    CannotReach { kind: &'static KindSpec, from: SquareName, to: SquareName },
    #[error("no {kind} of {player}'s can get to {to}")]
    NoneCanReach { player: Player, kind: &'static KindSpec, to: SquareName },
    #[error("the way of the {kind} on {from} is blocked on {by}")]
    Blocked { kind: &'static KindSpec, from: SquareName, by: SquareName },
    #[error("{player}'s own {kind} stands on {to}")]
    OwnPiece { player: Player, kind: &'static KindSpec, to: SquareName },
    #[error("it leaves the king in check from the {attacker} on {from}")]
    LeavesCheck { attacker: &'static KindSpec, from: SquareName },

    // Chess.
    #[error("a pawn changes its file only to take, and there is nothing to take on {to}")]
    NothingToTake { to: SquareName },
    #[error(r#"two {kind}s can make this move; write "{first}" or "{second}""#)]
    Ambiguous { kind: &'static KindSpec, first: PreciseMove, second: PreciseMove },
    #[error(
        r#"the promotion is missing; a pawn reaches {to}, so add "=Q", "=R", "=B" or "=N", or in UCI "q", "r", "b" or "n""#
    )]
    PawnMustPromote { to: SquareName },
    #[error("a pawn cannot be promoted to {}", One(.kind.name))]
    PromotionToKingOrPawn { kind: &'static KindSpec },
    #[error("{} is not promoted on {to}; promotion takes a pawn on the last rank", One(.kind.name))]
    PromotionOffLastRank { kind: &'static KindSpec, to: SquareName },
    // Shogi.
    #[error(r#"the promotion is missing; {} on {to} could never move, so add "+""#, One(.kind.name))]
    MustPromote { kind: &'static KindSpec, to: SquareName },
    #[error(
        "{} is not promoted on {to}; the move must start or end on the last three ranks",
        One(.kind.name)
    )]
    PromotionOutsideZone { kind: &'static KindSpec, to: SquareName },
    #[error("{} cannot be promoted", One(.kind.name))]
    NeverPromoted { kind: &'static KindSpec },
    #[error("{player} holds no {kind}")]
    NotInHand { player: Player, kind: &'static KindSpec },
    #[error("{player} cannot take a piece, since a hand has the limit of {HAND_PIECES} pieces")]
    HandFull { player: Player },
    #[error("a piece stands on {to}, and a drop needs an empty square")]
    DropOnPiece { to: SquareName },
    #[error("{} dropped on {to} could never move", One(.kind.name))]
    DropWithoutMove { kind: &'static KindSpec, to: SquareName },
    #[error("a player may have one pawn on a file, and has one on {other}")]
    SecondPawn { other: SquareName },
    #[error("a pawn dropped on {to} would give mate, which a pawn drop may not")]
    PawnDropMate { to: SquareName },
}

impl BadMove {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Spelling(_) => ErrorKind::InvalidMove,
            Self::Ambiguous { .. } => ErrorKind::AmbiguousMove,
            _ => ErrorKind::IllegalMove,
        }
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match *self {
            Self::NothingToMove { from: name, .. }
            | Self::CannotReach { to: name, .. }
            | Self::NoneCanReach { to: name, .. }
            | Self::Blocked { by: name, .. }
            | Self::OwnPiece { to: name, .. }
            | Self::LeavesCheck { from: name, .. }
            | Self::NothingToTake { to: name }
            | Self::PawnMustPromote { to: name }
            | Self::PromotionOffLastRank { to: name, .. }
            | Self::MustPromote { to: name, .. }
            | Self::PromotionOutsideZone { to: name, .. }
            | Self::DropOnPiece { to: name }
            | Self::DropWithoutMove { to: name, .. }
            | Self::SecondPawn { other: name }
            | Self::PawnDropMate { to: name } => Some(name.square),
            _ => None,
        }
    }
}
