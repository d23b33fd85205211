//! The limits in a game's table that a well-formed position can break. `check::limits` tests them.
//!
//! The messages quote the table, so they are written by code that is given the game.

use core::fmt::{self, Display, Formatter};

use crate::game::kind::PieceId;
use crate::game::table::Game;
use crate::text::{Nth, One};
use crate::token::{Coordinate, Letters, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrokenLimit {
    /// `piece` is one more than the limit on the kind that it counts as.
    TooMany {
        piece: PieceId,
        location: Whereabouts,
        counted_as: u8,
        scope: Scope,
    },
    TooFew {
        piece: PieceId,
        found: u16,
    },
    OutsideZone(PieceId, Coordinate),
    /// Neither side's style has the kind.
    NoStyle(PieceId, Whereabouts),
    /// Only the other side has the kind.
    WrongSide(PieceId, Whereabouts),
}

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Square(Coordinate),
    Hand(Side),
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// `max`.
    Player,
    /// `per_file`.
    File,
    /// `total`.
    Game,
}

impl BrokenLimit {
    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match *self {
            Self::TooMany { location: Whereabouts::Square(square), .. }
            | Self::NoStyle(_, Whereabouts::Square(square))
            | Self::WrongSide(_, Whereabouts::Square(square))
            | Self::OutsideZone(_, square) => Some(square),
            _ => None,
        }
    }

    pub(crate) const fn message(self, game: &'static Game) -> impl Display {
        LimitMessage { game, limit: self }
    }
}

struct LimitMessage {
    game: &'static Game,
    limit: BrokenLimit,
}

impl Display for LimitMessage {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let game = self.game;
        match self.limit {
            BrokenLimit::TooMany { piece, location, counted_as, scope } => {
                self.too_many(f, piece, location, usize::from(counted_as), scope)
            }
            BrokenLimit::TooFew { piece, found } => self.too_few(f, piece, found),
            BrokenLimit::OutsideZone(piece, square) => {
                let kind = &game.kinds[piece.kind()];
                let zone = kind.limits[piece.side() as usize].on;
                let owner = game.player(piece.side());
                let square = game.square_name(square);
                write!(f, "{} on {square}; {owner}'s may stand only on {zone}", One(kind.name))
            }
            BrokenLimit::WrongSide(piece, location) => {
                let name = One(game.kinds[piece.kind()].name);
                let location = LocationName { game, location };
                write!(f, "{name}, {location}; {} has none", game.player(piece.side()))
            }
            BrokenLimit::NoStyle(piece, location) => {
                let kind = &game.kinds[piece.kind()];
                let location = LocationName { game, location };
                let noun = if kind.styles.iter().count() > 1 { "styles" } else { "style" };
                let styles = kind.styles;
                write!(f, "{}, {location}; it belongs to the {noun} \"{styles}\"", One(kind.name))
            }
        }
    }
}

impl LimitMessage {
    fn too_many(
        &self,
        f: &mut Formatter<'_>,
        piece: PieceId,
        location: Whereabouts,
        counted_as: usize,
        scope: Scope,
    ) -> fmt::Result {
        let game = self.game;
        let counted_kind = &game.kinds[counted_as];
        let own_limits = counted_kind.limits[piece.side() as usize];
        let limit = match scope {
            Scope::Player => own_limits.max,
            Scope::File => own_limits.per_file,
            Scope::Game => counted_kind.total,
        };
        let limit = limit.unwrap_or(0);

        let nth = Nth(u64::from(limit) + 1, counted_kind.name);
        let location = LocationName { game, location };
        if scope == Scope::File && limit > 0 {
            write!(f, "{nth} on one file, {location}; ")?;
        } else if counted_as == piece.kind() {
            write!(f, "{nth}, {location}; ")?;
        } else {
            write!(f, "{}, {location}, counts as {nth}; ", One(game.kinds[piece.kind()].name))?;
        }

        if scope == Scope::Game {
            f.write_str("the game")?;
        } else if self.sides_are_alike(counted_as) {
            f.write_str("a player")?;
        } else {
            game.player(piece.side()).fmt(f)?;
        }
        match scope {
            _ if limit == 0 => f.write_str(" has none"),
            Scope::File => write!(f, " has at most {limit} on a file"),
            Scope::Player | Scope::Game => write!(f, " has at most {limit}"),
        }
    }

    fn too_few(&self, f: &mut Formatter<'_>, piece: PieceId, found: u16) -> fmt::Result {
        let kind = &self.game.kinds[piece.kind()];
        let owner = self.game.player(piece.side());
        match found {
            0 => write!(f, "{owner} has no {kind}")?,
            _ => write!(f, "{owner} has only {found} of the kind {kind}")?,
        }
        let min = kind.limits[piece.side() as usize].min;
        if self.sides_are_alike(piece.kind()) && kind.styles == Letters::ALL {
            write!(f, "; a player has at least {min}")
        } else {
            write!(f, "; that player needs at least {min}")
        }
    }

    /// True if both sides have the same numbers for a kind, so that "a player" can stand for either.
    fn sides_are_alike(&self, kind: usize) -> bool {
        let [first, second] = self.game.kinds[kind].limits;
        first.min == second.min && first.max == second.max && first.per_file == second.per_file
    }
}

/// `on e4`, or `in White's hand`.
pub(crate) struct LocationName {
    pub(crate) game: &'static Game,
    pub(crate) location: Whereabouts,
}

impl Display for LocationName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.location {
            Whereabouts::Square(square) => write!(f, "on {}", self.game.square_name(square)),
            Whereabouts::Hand(side) => write!(f, "in {}'s hand", self.game.player(side)),
        }
    }
}
