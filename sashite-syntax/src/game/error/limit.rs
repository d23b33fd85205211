//! The limits in a game's table that a well-formed position can break. `check::limits` tests them.
//!
//! The messages quote the table, so they are written by code that is given the game.

use core::fmt::{self, Display, Formatter};

use crate::game::kind::{KindSpec, PieceId};
use crate::game::table::Game;
use crate::text::{One, display_with, nth};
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

impl Whereabouts {
    /// `on e4`, or `in White's hand`.
    pub(crate) fn phrase(self, game: &Game) -> impl Display {
        display_with(move |f| match self {
            Self::Square(square) => write!(f, "on {}", game.square_name(square)),
            Self::Hand(side) => write!(f, "in {}'s hand", game.player(side)),
        })
    }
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

    pub(crate) fn message(self, game: &'static Game) -> impl Display {
        display_with(move |f| match self {
            Self::TooMany { piece, location, counted_as, scope } => {
                write_too_many(f, game, piece, location, usize::from(counted_as), scope)
            }
            Self::TooFew { piece, found } => write_too_few(f, game, piece, found),
            Self::OutsideZone(piece, square) => {
                let kind = &game.kinds[piece.kind()];
                let zone = kind.limits[piece.side() as usize].on;
                let owner = game.player(piece.side());
                let square = game.square_name(square);
                write!(f, "{} on {square}; {owner}'s may stand only on {zone}", One(kind.name))
            }
            Self::WrongSide(piece, location) => {
                let name = One(game.kinds[piece.kind()].name);
                let location = location.phrase(game);
                write!(f, "{name}, {location}; {} has none", game.player(piece.side()))
            }
            Self::NoStyle(piece, location) => {
                let kind = &game.kinds[piece.kind()];
                let location = location.phrase(game);
                let noun = if kind.styles.iter().count() > 1 { "styles" } else { "style" };
                let styles = kind.styles;
                write!(f, "{}, {location}; it belongs to the {noun} \"{styles}\"", One(kind.name))
            }
        })
    }
}

fn write_too_many(
    f: &mut Formatter<'_>,
    game: &Game,
    piece: PieceId,
    location: Whereabouts,
    counted_as: usize,
    scope: Scope,
) -> fmt::Result {
    let counted_kind = &game.kinds[counted_as];
    let own_limits = counted_kind.limits[piece.side() as usize];
    let limit = match scope {
        Scope::Player => own_limits.max,
        Scope::File => own_limits.per_file,
        Scope::Game => counted_kind.total,
    };
    let limit = limit.unwrap_or(0);

    let nth = nth(u64::from(limit) + 1, counted_kind.name);
    let location = location.phrase(game);
    if scope == Scope::File && limit > 0 {
        write!(f, "{nth} on one file, {location}; ")?;
    } else if counted_as == piece.kind() {
        write!(f, "{nth}, {location}; ")?;
    } else {
        write!(f, "{}, {location}, counts as {nth}; ", One(game.kinds[piece.kind()].name))?;
    }

    if scope == Scope::Game {
        f.write_str("the game")?;
    } else if sides_are_alike(counted_kind) {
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

fn write_too_few(f: &mut Formatter<'_>, game: &Game, piece: PieceId, found: u16) -> fmt::Result {
    let kind = &game.kinds[piece.kind()];
    let owner = game.player(piece.side());
    match found {
        0 => write!(f, "{owner} has no {kind}")?,
        _ => write!(f, "{owner} has only {found} of the kind {kind}")?,
    }
    let min = kind.limits[piece.side() as usize].min;
    if sides_are_alike(kind) && kind.styles == Letters::ALL {
        write!(f, "; a player has at least {min}")
    } else {
        write!(f, "; that player needs at least {min}")
    }
}

/// True if both sides have the same numbers for a kind, so that "a player" can stand for either.
fn sides_are_alike(kind: &KindSpec) -> bool {
    let [first, second] = kind.limits;
    first.min == second.min && first.max == second.max && first.per_file == second.per_file
}
