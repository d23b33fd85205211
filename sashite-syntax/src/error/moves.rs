//! Why a move cannot be read or played.

use core::fmt;

use super::{ErrorKind, One};
use crate::value::{BuiltIn, Coordinate, Game, PieceId, Side, Wing, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadMove {
    Misspelt,
    Null,
    OpenComment,
    OpenVariation,
    UnopenedVariation,
    EarlyVariation,
    DeepVariation,
    AfterResult,

    /// The side to move has no piece of that kind, or none where the move says.
    NoSuchPiece {
        piece: PieceId,
        located: bool,
    },
    NothingOn(Side, Coordinate),
    CannotReach {
        piece: PieceId,
        from: Option<Coordinate>,
        to: Coordinate,
    },
    Blocked {
        piece: PieceId,
        from: Coordinate,
        by: Coordinate,
    },
    OwnPiece(PieceId, Coordinate),
    NothingToTake(Coordinate),
    LeavesCheck {
        attacker: PieceId,
        from: Coordinate,
    },
    Ambiguous(PieceId, [Spelled; 2]),
    PromotionMissing(PieceId, Coordinate),
    /// To a king or a pawn.
    PromotionTo(PieceId),
    NoPromotion(PieceId, Coordinate),
    /// A king, a gold or a promoted piece of shogi.
    NeverPromoted(PieceId),
    NoRight(Side, Wing),
    CastlesThrough {
        square: Coordinate,
        attacker: PieceId,
        from: Coordinate,
    },
    NotInHand(PieceId),
    DropOnPiece(Coordinate),
    DropWithoutMove(PieceId, Coordinate),
    SecondPawn(Coordinate),
    PawnDropMate(Coordinate),
}

/// A chess move with as much of its origin as tells it from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spelled {
    /// The file's letter and the rank's digit, or zeros.
    pub(crate) from: [u8; 2],
    pub(crate) to: [u8; 2],
}

impl BadMove {
    pub(super) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Misspelt
            | Self::Null
            | Self::OpenComment
            | Self::OpenVariation
            | Self::UnopenedVariation
            | Self::EarlyVariation
            | Self::DeepVariation
            | Self::AfterResult => ErrorKind::InvalidMove,
            Self::Ambiguous(..) => ErrorKind::AmbiguousMove,
            _ => ErrorKind::IllegalMove,
        }
    }

    /// Whether it is about one move, so that the board before it helps.
    pub(crate) const fn has_board(&self) -> bool {
        matches!(self, Self::Misspelt | Self::Null)
            || !matches!(self.kind(), ErrorKind::InvalidMove)
    }

    pub(super) const fn square(&self) -> Option<Coordinate> {
        match *self {
            Self::NothingOn(_, square)
            | Self::CannotReach { to: square, .. }
            | Self::Blocked { by: square, .. }
            | Self::OwnPiece(_, square)
            | Self::NothingToTake(square)
            | Self::LeavesCheck { from: square, .. }
            | Self::PromotionMissing(_, square)
            | Self::NoPromotion(_, square)
            | Self::CastlesThrough { from: square, .. }
            | Self::DropOnPiece(square)
            | Self::DropWithoutMove(_, square)
            | Self::SecondPawn(square)
            | Self::PawnDropMate(square) => Some(square),
            _ => None,
        }
    }

    pub(super) const fn message(self, game: &'static Game) -> impl fmt::Display {
        MoveMessage(game, self)
    }
}
struct MoveMessage(&'static Game, BadMove);
impl fmt::Display for MoveMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.0;
        use BadMove::*;
        let (name, at) =
            (|cell: PieceId| game.kinds[cell.kind()].name, |square| game.square_name(square));
        let (owner, chess) =
            (|cell: PieceId| game.player(cell.side()), game.built_in == Some(BuiltIn::Chess));
        match self.1 {
            Misspelt if chess => {
                f.write_str(r#"this is not a move, expected one such as "Nf3", "g1f3" or "O-O""#)
            }
            Misspelt => {
                f.write_str(r#"this is not a move, expected one such as "7g7f", "8h2b+" or "P*5e""#)
            }
            Null => f.write_str("this is a null move, and a player cannot pass"),
            OpenComment => f.write_str(r#"this comment is never closed, expected "}""#),
            OpenVariation => f.write_str(r#"this variation is never closed, expected ")""#),
            UnopenedVariation => f.write_str("no variation is open here"),
            EarlyVariation => f.write_str(
                "this variation follows no move, expected it after the one that it replaces",
            ),
            DeepVariation => {
                write!(f, "variations are nested deeper than the limit of {}", limits::VARIATIONS)
            }
            AfterResult => f.write_str("found more after the result, expected the end of the game"),

            NoSuchPiece { piece, located } => {
                write!(
                    f,
                    "{} has no {}{}",
                    owner(piece),
                    name(piece),
                    if located { " there" } else { "" }
                )
            }
            NothingOn(side, square) => {
                write!(f, "{} is to move, and has no piece on {}", game.player(side), at(square))
            }
            CannotReach { piece, from: Some(from), to } => {
                write!(f, "the {} on {} cannot get to {}", name(piece), at(from), at(to))
            }
            CannotReach { piece, to, .. } => {
                write!(f, "no {} of {}'s can get to {}", name(piece), owner(piece), at(to))
            }
            Blocked { piece, from, by } => {
                write!(f, "the way of the {} on {} is blocked on {}", name(piece), at(from), at(by))
            }
            OwnPiece(piece, square) => {
                write!(f, "{}'s own {} stands on {}", owner(piece), name(piece), at(square))
            }
            NothingToTake(square) => write!(
                f,
                "a pawn changes its file only to take, and there is nothing to take on {square}"
            ),
            LeavesCheck { attacker, from } => {
                write!(f, "it leaves the king in check from the {} on {}", name(attacker), at(from))
            }
            Ambiguous(piece, spellings) => {
                write!(f, "two {}s can make this move; write ", name(piece))?;
                for (Spelled { from, to }, joint) in spellings.into_iter().zip(["", " or "]) {
                    write!(f, "{joint}\"{}", game.kinds[piece.kind()].spellings[0])?;
                    let mut bytes = from.into_iter().chain(to).filter(|&byte| byte != 0);
                    bytes.try_for_each(|byte| write!(f, "{}", char::from(byte)))?;
                    f.write_str("\"")?;
                }
                Ok(())
            }
            PromotionMissing(_, to) if chess => write!(
                f,
                r#"the promotion is missing; a pawn reaches {to}, so add "=Q", "=R", "=B" or "=N", or in UCI "q", "r", "b" or "n""#
            ),
            PromotionMissing(piece, to) => {
                write!(
                    f,
                    "the promotion is missing; {} on {} could never move, so add \"+\"",
                    One(name(piece)),
                    at(to)
                )
            }
            PromotionTo(piece) => write!(f, "a pawn cannot be promoted to {}", One(name(piece))),
            NoPromotion(piece, to) if chess => write!(
                f,
                "{} is not promoted on {to}; promotion takes a pawn on the last rank",
                One(name(piece))
            ),
            NoPromotion(piece, to) => write!(
                f,
                "{} is not promoted on {}; the move must start or end on the last three ranks",
                One(name(piece)),
                at(to)
            ),
            NeverPromoted(piece) => write!(f, "{} cannot be promoted", One(name(piece))),
            NoRight(side, wing) => {
                write!(f, "{} has no right to castle on the {wing}", game.player(side))
            }
            CastlesThrough { square, attacker, from } => {
                write!(
                    f,
                    "the king cannot castle from or over {square}, which the {} on {from} attacks",
                    name(attacker)
                )
            }
            NotInHand(piece) => write!(f, "{} holds no {}", owner(piece), name(piece)),
            DropOnPiece(square) => {
                write!(f, "a piece stands on {}, and a drop needs an empty square", at(square))
            }
            DropWithoutMove(piece, to) => {
                write!(f, "{} dropped on {} could never move", One(name(piece)), at(to))
            }
            SecondPawn(square) => {
                write!(f, "a player may have one pawn on a file, and has one on {}", at(square))
            }
            PawnDropMate(square) => write!(
                f,
                "a pawn dropped on {} would give mate, which a pawn drop may not",
                at(square)
            ),
        }
    }
}
