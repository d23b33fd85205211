//! Pieces, styles and squares that a game does not have.

use core::fmt::{self, Display, Formatter};
use core::mem;

use super::limit::Whereabouts;
use crate::board::BoardView;
use crate::game::kind::{KindSpec, PieceId};
use crate::game::spelling::Spelling;
use crate::game::table::Game;
use crate::text::{ErrorKind, Found, One, display_with};
use crate::token::{Coordinate, Piece, Side, Style};

/// Something that a position names and its game lacks. The messages need the game, so they are
/// written by [`NotInGame::message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotInGame {
    /// No kind has this spelling.
    Piece(Spelling),
    /// What a hand holds is no piece of the game.
    Held(Spelling),
    /// An ASCII character means nothing where it stands, in a game that has characters of its own.
    Character(u8, Among),
    /// A position in FEEN has a piece that stands for nothing in such a game.
    FeenPiece(Piece),
    /// A word is neither player's in a plain game.
    Turn,
    /// A piece of the game is in a hand that may not hold it.
    Holder(PieceId, Side),
    /// The game has the piece, but not in the style with this letter.
    NotInStyle(Piece, char),
    /// The spelling names different kinds in different styles.
    SharedSpelling(Spelling),
    /// The game has no such style.
    Style(Style),
    /// The board has no square of the name that a text gives.
    Square,
    /// The board has no square at a coordinate that was given as one of a position's parts.
    GivenSquare,
    /// The board has no square for this bit of a bitboard.
    Bit(u8),
    /// Two pieces are given for this square.
    SquareTwice(Coordinate),
}

impl NotInGame {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Held(_) | Self::Holder(..) | Self::Character(_, Among::Held) => {
                ErrorKind::NotAllowedInHand
            }
            Self::Piece(_)
            | Self::Character(..)
            | Self::FeenPiece(_)
            | Self::NotInStyle(..)
            | Self::SharedSpelling(_) => ErrorKind::UnknownPiece,
            Self::Turn => ErrorKind::UnexpectedCharacter,
            Self::Style(_) => ErrorKind::UnknownStyle,
            Self::Square | Self::GivenSquare | Self::Bit(_) | Self::SquareTwice(_) => {
                ErrorKind::UnknownSquare
            }
        }
    }

    pub(crate) fn message(self, game: &'static Game) -> impl Display {
        display_with(move |f| match self {
            Self::Piece(found) => {
                let choice = PieceChoice { game, among: Among::Pieces };
                write!(f, "found \"{found}\", expected {choice}")
            }
            Self::Held(found) => {
                let choice = PieceChoice { game, among: Among::Held };
                write!(f, "found \"{found}\" in a hand, expected {choice}")
            }
            Self::Character(found, among) => {
                let found = Found(Some(char::from(found)));
                let place = if among == Among::Held { " in a hand" } else { "" };
                write!(f, "found {found}{place}, expected {}", PieceChoice { game, among })
            }
            Self::FeenPiece(found) => write_feen_pieces(f, game, found),
            Self::Turn => {
                let [first, second] = game.notation.plain().ok_or(fmt::Error)?.turns;
                write!(f, "expected \"{first}\" or \"{second}\"")
            }
            Self::Holder(piece, holder) => write_wrong_holder(f, game, piece, holder),
            Self::NotInStyle(piece, style) => write!(
                f,
                "found \"{piece}\", which is no piece of the style \"{style}\" in this game"
            ),
            Self::SharedSpelling(spelling) => write!(
                f,
                "\"{spelling}\" spells more than one kind, depending on the style; name the kind \
                 instead"
            ),
            Self::Style(style) => {
                let letters = game.styles;
                let one_of = if letters.len() > 1 { "one of " } else { "" };
                write!(
                    f,
                    "found the style \"{style}\", expected {one_of}\"{letters}\", in either case"
                )
            }
            Self::Square => write_no_such_square(f, game),
            Self::GivenSquare => {
                let last_index = BoardView(game.board).square_count() - 1;
                let first = game.square_name(game.coordinate(0));
                let last = game.square_name(game.coordinate(last_index));
                write!(
                    f,
                    "the {} board has no such square; it runs from {first} to {last}",
                    game.name
                )
            }
            Self::Bit(bit) => {
                let last = BoardView(game.board).square_count() - 1;
                write!(f, "bit {bit} is set, but the board's squares have the bits 0 to {last}")
            }
            Self::SquareTwice(square) => {
                write!(f, "two pieces are given for {}", game.square_name(square))
            }
        })
    }
}

/// Lists what the pieces of a game with characters are in FEEN.
fn write_feen_pieces(f: &mut Formatter<'_>, game: &Game, found: Piece) -> fmt::Result {
    write!(f, "found \"{found}\", but in FEEN this game has only ")?;
    let pieces = game.kinds.iter().flat_map(|kind| {
        let sides = Side::ALL.into_iter().filter(|&side| kind.exists_for(side));
        sides.map(|side| kind.spellings[0].piece.with_side(side))
    });
    write_quoted_list(f, pieces, " ")
}

/// Says why `holder` may not have `piece` in hand.
fn write_wrong_holder(
    f: &mut Formatter<'_>,
    game: &'static Game,
    piece: PieceId,
    holder: Side,
) -> fmt::Result {
    let kind = &game.kinds[piece.kind()];
    let owner = game.player(piece.side());
    let name = One(kind.name);
    let location = Whereabouts::Hand(holder).phrase(game);
    if kind.may_be_held(piece.side(), piece.side()) {
        write!(f, "{name} of {owner}'s, {location}; only its own side may hold it")
    } else if kind.can_be_held() {
        write!(f, "{name}, {location}; {owner}'s cannot be held")
    } else {
        write!(f, "{name}, {location}; it cannot be held")
    }
}

/// Says which squares the board has, from the corner with the lowest name to the opposite one.
fn write_no_such_square(f: &mut Formatter<'_>, game: &Game) -> fmt::Result {
    let mut highest = far_corner(game);
    let mut lowest = Coordinate { indices: [0; 3], ..highest };
    let [lowest_file, lowest_rank, _] = &mut lowest.indices;
    let [highest_file, highest_rank, _] = &mut highest.indices;
    if game.uses_usi() {
        // USI counts files from the right.
        mem::swap(lowest_file, highest_file);
    }
    if game.naming.counts_from_top() {
        mem::swap(lowest_rank, highest_rank);
    }
    let lowest = game.square_name(lowest);
    let highest = game.square_name(highest);

    write!(f, "the {} board has no such square; ", game.name)?;
    if BoardView(game.board).shape().is_some() {
        write!(f, "its squares run from {lowest} to {highest}")
    } else {
        write!(f, "its ranks differ in width, and lie within {lowest} to {highest}")
    }
}

/// The coordinate with the board's highest file, rank and layer. A board with uneven ranks may have
/// no square there.
fn far_corner(game: &Game) -> Coordinate {
    let mut corner = game.coordinate(0);
    for index in 1..BoardView(game.board).square_count() {
        let square = game.coordinate(index);
        for (highest, part) in corner.indices.iter_mut().zip(square.indices) {
            *highest = part.max(*highest);
        }
    }
    corner
}

/// Where a piece was expected, which decides what may stand there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Among {
    /// Any piece.
    Pieces,
    /// A piece that can be held.
    Held,
    /// A piece, a wall, or the character for an empty square.
    Squares,
}

/// A phrase such as `one of the letters "KQ", in either case`, or `one of "x o -"`.
struct PieceChoice {
    game: &'static Game,
    among: Among,
}

impl PieceChoice {
    fn kinds(&self) -> impl Iterator<Item = &'static KindSpec> {
        let game = self.game;
        let kinds = if self.among == Among::Squares { game.kinds } else { game.piece_kinds() };
        kinds.iter().filter(|kind| self.among != Among::Held || kind.can_be_held())
    }

    /// The spelling of each kind that is written so. Kinds of different styles may repeat one.
    fn spellings(&self) -> impl Iterator<Item = Spelling> {
        self.kinds().filter(|kind| kind.characters.is_none()).map(|kind| kind.spellings[0])
    }

    /// Each spelling once. With no allocator for a set, each is compared with all before it.
    fn distinct_spellings(&self) -> impl Iterator<Item = Spelling> {
        self.spellings().enumerate().filter_map(|(index, spelling)| {
            let is_repeat = self.spellings().take(index).any(|earlier| earlier == spelling);
            if is_repeat { None } else { Some(spelling) }
        })
    }

    fn characters(&self) -> impl Iterator<Item = char> {
        let of_kinds = self.kinds().filter_map(|kind| kind.characters).flatten().flatten();
        let empty = self.game.notation.plain().and_then(|plain| plain.empty);
        of_kinds.chain(empty.filter(|_| self.among == Among::Squares)).map(char::from)
    }

    fn write_spellings(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let only_letters =
            self.spellings().all(|spelling| spelling.piece == spelling.piece.unmarked());
        let is_single = self.distinct_spellings().count() == 1;
        if !is_single {
            f.write_str("one of ")?;
        }
        if only_letters {
            f.write_str(if is_single { "the letter " } else { "the letters " })?;
        }
        // Spaces show which letter each mark belongs to.
        write_quoted_list(f, self.distinct_spellings(), if only_letters { "" } else { " " })?;
        f.write_str(", in either case")
    }
}

impl Display for PieceChoice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let character_count = self.characters().count();
        if character_count == 0 {
            return self.write_spellings(f);
        }
        if self.spellings().next().is_some() {
            self.write_spellings(f)?;
            f.write_str(", or ")?;
        }
        if character_count > 1 {
            f.write_str("one of ")?;
        }
        write_quoted_list(f, self.characters(), " ")
    }
}

/// Writes all the `items` inside one pair of quotes.
pub(crate) fn write_quoted_list(
    f: &mut Formatter<'_>,
    items: impl Iterator<Item: Display>,
    separator: &str,
) -> fmt::Result {
    f.write_str("\"")?;
    for (index, item) in items.enumerate() {
        if index > 0 {
            f.write_str(separator)?;
        }
        write!(f, "{item}")?;
    }
    f.write_str("\"")
}
