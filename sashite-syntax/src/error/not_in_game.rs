//! Pieces, styles and squares that a game does not have.

use core::fmt::{self, Display, Formatter};

use super::limit::LocationName;
use super::{ErrorKind, Location, One};
use crate::value::{Coordinate, Game, Piece, PieceId, Side, Spelling, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotInGame {
    Piece(Spelling),
    /// What a hand holds is no piece of the game.
    Held(Spelling),
    /// A piece of the game is in a hand that may not hold it.
    Holder(PieceId, Side),
    NotInStyle(Piece, char),
    SharedSpelling(Spelling),
    Style(Style),
    /// The board runs from the first of these to the second.
    Square([Coordinate; 2]),
    SquareTwice(Coordinate),
}

impl NotInGame {
    pub(super) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Piece(_) | Self::NotInStyle(..) | Self::SharedSpelling(_) => {
                ErrorKind::UnknownPiece
            }
            Self::Held(_) | Self::Holder(..) => ErrorKind::NotAllowedInHand,
            Self::Style(_) => ErrorKind::UnknownStyle,
            Self::Square(_) | Self::SquareTwice(_) => ErrorKind::UnknownSquare,
        }
    }

    pub(super) const fn message(self, game: &'static Game) -> impl Display {
        NotInGameMessage { game, problem: self }
    }
}

struct NotInGameMessage {
    game: &'static Game,
    problem: NotInGame,
}

impl Display for NotInGameMessage {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let game = self.game;
        let at = |square| game.square_name(square);
        match self.problem {
            NotInGame::Piece(found) => {
                write!(f, "found \"{found}\", expected {}", Spellings { game, held: false })
            }
            NotInGame::Held(found) => write!(
                f,
                "found \"{found}\" in a hand, expected {}",
                Spellings { game, held: true }
            ),
            NotInGame::Holder(piece, holder) => {
                let (kind, owner) = (&game.kinds[piece.kind()], game.player(piece.side()));
                let (name, spot) =
                    (One(kind.name), LocationName { game, location: Location::Hand(holder) });
                if kind.may_be_held(piece.side(), piece.side()) {
                    write!(f, "{name} of {owner}'s, {spot}; only its own side may hold it")
                } else if kind.can_be_held() {
                    write!(f, "{name}, {spot}; {owner}'s cannot be held")
                } else {
                    write!(f, "{name}, {spot}; it cannot be held")
                }
            }
            NotInGame::NotInStyle(piece, style) => write!(
                f,
                "found \"{piece}\", which is no piece of the style \"{style}\" in this game"
            ),
            NotInGame::SharedSpelling(spelling) => write!(
                f,
                "\"{spelling}\" spells more than one kind, depending on the style; name the kind \
                 instead"
            ),
            NotInGame::Style(style) => {
                let (several, letters) =
                    (if game.styles.len() > 1 { "one of " } else { "" }, game.styles);
                write!(
                    f,
                    "found the style \"{style}\", expected {several}\"{letters}\", in either case"
                )
            }
            NotInGame::Square([first, last]) => write!(
                f,
                "the {} board has no such square; it runs from {} to {}",
                game.name,
                at(first),
                at(last)
            ),
            NotInGame::SquareTwice(square) => write!(f, "two pieces are given for {}", at(square)),
        }
    }
}

/// The spellings of a game's kinds, or of those that can be held, each once.
struct Spellings {
    game: &'static Game,
    held: bool,
}

impl Display for Spellings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kinds = self.game.kinds.iter().filter(|kind| !self.held || kind.can_be_held());
        let all = kinds.map(|kind| kind.spellings[0]);
        let letters = all.clone().all(|spelling| spelling.piece == spelling.piece.unmarked());
        f.write_str(if letters { "one of the letters \"" } else { "one of \"" })?;
        for (place, spelling) in all.clone().enumerate() {
            if !all.clone().take(place).any(|earlier| earlier == spelling) {
                write!(f, "{}{spelling}", if letters || place == 0 { "" } else { " " })?;
            }
        }
        f.write_str("\", in either case")
    }
}
