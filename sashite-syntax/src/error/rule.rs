//! The rules that a well-formed position can break.

use core::fmt;

use super::{Nth, One};
use crate::value::{Coordinate, Game, KindSpec, PieceId, Side, SideLimits, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// `piece` is one more than the limit on the kind that it counts as.
    TooMany {
        piece: PieceId,
        spot: Location,
        counted_as: u8,
        scope: Scope,
    },
    TooFew {
        piece: PieceId,
        found: u16,
    },
    OutsideZone(PieceId, Coordinate),
    /// Neither side's style has the kind.
    NoStyle(PieceId, Location),
    /// A chess bishop that shares its colour, and has no pawn to have come from.
    BishopColour(Coordinate),
    WaitingInCheck {
        king: Coordinate,
        attacker: PieceId,
        from: Coordinate,
    },
    Checkers([Coordinate; 3]),
    /// The square that a pawn has just left is occupied.
    PawnOrigin(PieceId, Coordinate),
    /// A right that only Chess960 can have.
    Castling {
        side: Side,
        wing: Wing,
        king: Coordinate,
        rook: Coordinate,
    },
}

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Location {
    Square(Coordinate),
    Hand(Side),
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Player,
    File,
    Game,
}

impl Rule {
    pub(super) const fn square(&self) -> Option<Coordinate> {
        match *self {
            Self::TooMany { spot: Location::Square(square), .. }
            | Self::NoStyle(_, Location::Square(square))
            | Self::OutsideZone(_, square)
            | Self::BishopColour(square)
            | Self::WaitingInCheck { from: square, .. }
            | Self::Checkers([.., square])
            | Self::PawnOrigin(_, square)
            | Self::Castling { rook: square, .. } => Some(square),
            _ => None,
        }
    }

    pub(super) fn write(self, game: &'static Game, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, at) =
            (|cell: PieceId| &game.kinds[cell.kind()], |square| game.square_name(square));
        // Limits are worded for "a player", unless the sides' differ.
        let alike = |index: usize| {
            let [a, b] = game.kinds[index].limits;
            (a.min, a.max, a.per_file) == (b.min, b.max, b.per_file)
        };
        match self {
            Rule::TooMany { piece, spot, counted_as, scope } => {
                let (counted, spot) = (usize::from(counted_as), LocationName(game, spot));
                let KindSpec { total, limits, .. } = &game.kinds[counted];
                let SideLimits { max, per_file, .. } = limits[piece.side() as usize];
                let limit = match scope {
                    Scope::Player => max,
                    Scope::File => per_file,
                    Scope::Game => *total,
                };
                let limit = limit.unwrap_or(0);
                let nth = Nth(u64::from(limit) + 1, game.kinds[counted].name);
                match scope {
                    Scope::File if limit > 0 => write!(f, "{nth} on one file, {spot}"),
                    _ if counted == piece.kind() => write!(f, "{nth}, {spot}"),
                    _ => write!(f, "{}, {spot}, counts as {nth}", One(kind(piece).name)),
                }?;
                let owner = match scope {
                    Scope::Game => "the game",
                    _ if alike(counted) => "a player",
                    _ => game.player(piece.side()),
                };
                let place = if scope == Scope::File { " on a file" } else { "" };
                match limit {
                    0 => write!(f, "; {owner} has none"),
                    _ => write!(f, "; {owner} has at most {limit}{place}"),
                }
            }
            Rule::TooFew { piece, found } => {
                let (side, name) = (piece.side(), kind(piece).name);
                match found {
                    0 => write!(f, "{} has no {name}", game.player(side)),
                    _ => write!(f, "{} has only {found} of the kind {name}", game.player(side)),
                }?;
                let min = kind(piece).limits[side as usize].min;
                let needs = if alike(piece.kind()) { "a player has" } else { "that player needs" };
                write!(f, "; {needs} at least {min}")
            }
            Rule::OutsideZone(piece, square) => {
                let (name, zone) = (kind(piece).name, kind(piece).limits[piece.side() as usize].on);
                let owner = game.player(piece.side());
                write!(f, "{} on {}; {owner}'s may stand only on {zone}", One(name), at(square))
            }
            Rule::NoStyle(piece, spot) => {
                let (name, styles) = (One(kind(piece).name), kind(piece).styles);
                let (spot, plural) =
                    (LocationName(game, spot), styles.iter().nth(1).map_or("", |_| "s"));
                write!(f, "{name}, {spot}; it belongs to the style{plural} \"{styles}\"")
            }
            Rule::BishopColour(square) => write!(
                f,
                "a second bishop on squares of one colour, on {square}, counts as a ninth pawn; a player has at most 8"
            ),
            Rule::WaitingInCheck { king, attacker, from } => {
                let (name, mover) = (kind(attacker).name, game.player(attacker.side()));
                write!(
                    f,
                    "the {name} on {} gives check to the king on {}, but it is {mover} who is to move",
                    at(from),
                    at(king)
                )
            }
            Rule::Checkers([a, b, c]) => {
                write!(
                    f,
                    "the pieces on {a}, {b} and {c} all give check; a move gives at most 2 checks"
                )
            }
            Rule::PawnOrigin(piece, square) => {
                let name = One(kind(piece).name);
                write!(
                    f,
                    "{name} stands on {square}, which the pawn that passed the en passant square has just left"
                )
            }
            Rule::Castling { side, wing, king, rook } => write!(
                f,
                "{} has a right to castle on the {wing}, but the king is on {king} and the rook on {rook}; outside Chess960 they stand on the e-file and in the corner",
                game.player(side)
            ),
        }
    }
}

pub(super) struct LocationName(pub(super) &'static Game, pub(super) Location);

impl fmt::Display for LocationName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Location::Square(square) => write!(f, "on {}", self.0.square_name(square)),
            Location::Hand(side) => write!(f, "in {}'s hand", self.0.player(side)),
        }
    }
}
