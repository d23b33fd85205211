//! What can be wrong with a position of a game: its text, a limit that it breaks, or something in it
//! that the game lacks.
//!
//! Many messages quote the game's table, so they are written by code that is given the game.

use core::fmt::{self, Display, Formatter};
use core::mem;

use thiserror::Error;

use super::kind::{KindSpec, PieceId, Spelling};
use super::table::Game;
use crate::board::{BadBoard, BoardView};
use crate::text::limits::EN_PASSANT_SQUARES;
use crate::text::{ErrorKind, Found, One, display_with, nth};
use crate::token::{BadToken, Coordinate, Letters, Piece, Side, Style};

/// Why a position of a game, or its text in a relative of FEN, is refused.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadPosition {
    #[error("{0}")]
    Board(#[from] BadBoard),
    #[error(r#"the side to move is missing, expected "w" or "b" after the board"#)]
    NoTurn,
    #[error(r#"the pockets are missing, expected them after the board; empty ones are "[]""#)]
    NoPockets,
    #[error(r#"the en passant square is missing, expected it or "-" after the castling rights"#)]
    NoEnPassant,
    #[error(
        r#"found a counting limit without both counters after it; is a "-" missing before it?"#
    )]
    LimitWithoutCounters,
    #[error("{}", .1.message(.0))]
    NotInGame(&'static Game, NotInGame),
    #[error("{}", .1.message(.0))]
    Limit(&'static Game, BrokenLimit),
    #[error(r#"GTP has no file "I": its files go from "H" to "J""#)]
    GtpFileI,
    #[error("found more text after the last field, expected the end")]
    ExtraField,
    #[error(r#"found a whole word, expected only "w" or "b""#)]
    TurnAsWord,
    #[error("found a word from an engine command, expected only the position")]
    CommandWord,
    #[error("found {0}, expected standard chess or Chess960")]
    Variant(&'static str),
    #[error("the number is larger than the limit of {}", u32::MAX)]
    CounterTooLarge,
    #[error("found digits that touch, expected one count for a run of empty squares")]
    TouchingCounts,
    #[error("found \"+\" on {}, which does not promote", One(.0))]
    Unpromotable(&'static str),
    #[error(r#"found "+" after its piece, expected it before the letter, as in "+{0}""#)]
    PlusAfterLetter(char),
    #[error(r#"found "+", but a hand holds unpromoted pieces"#)]
    PromotedInHand,
    #[error("found a piece in hand, expected empty hands")]
    HandNotEmpty,
    #[error(
        r#"found more pieces after a blank, expected the hands in one field, or ";" before an operation"#
    )]
    SplitHands,
    #[error(
        r#"found more text after "startpos", expected the end, or in a file ";" and operations"#
    )]
    AfterStartpos,
    #[error(r#"moves are not played here, expected nothing after "moves""#)]
    Moves,
    #[error("this right is repeated")]
    RepeatedRight,
    #[error("there are more rights than the limit of 24")]
    TooManyRights,
    #[error("this square is repeated")]
    RepeatedPassed,
    #[error("there are more squares than the limit of {EN_PASSANT_SQUARES}")]
    TooManyPassed,
    #[error("the number is larger than the limit of {}", u8::MAX)]
    TooManyChecks,
}

impl BadPosition {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Board(reason) => reason.kind(),
            Self::NotInGame(_, reason) => reason.kind(),
            Self::Limit { .. } => ErrorKind::BrokenRule,
            Self::GtpFileI => ErrorKind::UnknownSquare,
            Self::NoTurn | Self::NoPockets | Self::NoEnPassant | Self::LimitWithoutCounters => {
                ErrorKind::MissingField
            }
            Self::ExtraField | Self::SplitHands | Self::AfterStartpos => ErrorKind::ExtraField,
            Self::TurnAsWord => ErrorKind::UnexpectedCharacter,
            Self::CommandWord | Self::Variant { .. } => ErrorKind::WrongNotation,
            Self::CounterTooLarge | Self::TooManyChecks => ErrorKind::CounterTooLarge,
            Self::TouchingCounts => ErrorKind::WrongShape,
            Self::Unpromotable { .. } | Self::PlusAfterLetter { .. } => ErrorKind::InvalidMark,
            Self::PromotedInHand | Self::HandNotEmpty => ErrorKind::NotAllowedInHand,
            Self::Moves => ErrorKind::MovesNotPlayed,
            Self::RepeatedRight | Self::TooManyRights => ErrorKind::InvalidCastling,
            Self::RepeatedPassed | Self::TooManyPassed => ErrorKind::InvalidEnPassant,
        }
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        if let Self::Limit(_, limit) = self { limit.square() } else { None }
    }
}

impl From<BadToken> for BadPosition {
    fn from(reason: BadToken) -> Self {
        Self::Board(reason.into())
    }
}

/// Why parts that were given with no text make no position, and the square at fault.
#[derive(Clone, Copy)]
pub(crate) struct BadParts<R> {
    pub(crate) reason: R,
    pub(crate) square: Option<Coordinate>,
}

/// A limit in a game's table that a well-formed position breaks. `limits` tests them.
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

    fn message(self, game: &'static Game) -> impl Display {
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

/// Something that a position names and its game lacks.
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

    fn message(self, game: &'static Game) -> impl Display {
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
