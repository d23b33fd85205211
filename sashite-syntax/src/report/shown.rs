//! What a diagram or a diff shows: a board of any notation, what stands on its squares, and the
//! *facts* that are not on the board, such as the hands and the turn.

use core::fmt::{self, Display, Formatter};

use crate::board::{BadBoard, BoardView, HandView, PositionView, count_in_hand, padded};
use crate::error::ParseError;
use crate::feen::write_hand;
use crate::game::{
    CheckCounts, CommonFields, Counter, DeclaredFields, Game, GameView, Notation, Player, Spelling,
    WrittenPiece,
};
use crate::grammar::ReadAs;
use crate::rules::CHESS;
use crate::text::{Cursor, Expected, Field, StackText, TextError, display_with};
use crate::token::{Coordinate, Piece, Side, State};
use crate::write::write_any_field;

/// Room for the name of any square, or for a part of one.
pub(crate) type SquareLabel = StackText<8>;

/// A board, with as much of the rest of a position as its notation has.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "they are named after the public types")]
pub enum Shown<'a> {
    Placement(BoardView<'a>),
    Position(PositionView<'a>),
    Game(GameView<'a>),
}

impl<'a> Shown<'a> {
    /// An empty position of `game`, or of FEEN, in which every fact but the turn has its default.
    pub fn blank(game: Option<&'static Game>, turn: Side) -> Self {
        // The facts of FEEN do not depend on the board or the styles, so any game's will do.
        let table = game.unwrap_or(&CHESS);
        let position = PositionView {
            board: BoardView(table.board),
            hands: [HandView(&[]); 2],
            styles: table.default_styles(turn),
        };
        let Some(game) = game else { return Self::Position(position) };
        let common = CommonFields::DEFAULT;
        Self::Game(GameView { game, position, common, fields: DeclaredFields::DEFAULT })
    }

    pub(crate) const fn board(&self) -> BoardView<'a> {
        match self {
            Self::Placement(board) | Self::Position(PositionView { board, .. }) => *board,
            Self::Game(view) => view.position.board,
        }
    }

    pub(crate) const fn position(&self) -> Option<PositionView<'a>> {
        match self {
            Self::Placement(_) => None,
            Self::Position(position) | Self::Game(GameView { position, .. }) => Some(*position),
        }
    }

    pub(crate) const fn game(&self) -> Option<&'static Game> {
        if let Self::Game(view) = self { Some(view.game) } else { None }
    }

    pub(crate) fn is_chess(&self) -> bool {
        self.game().is_some_and(|game| game.notation.is_chess())
    }

    /// What stands on a square, as the notation spells it.
    pub(crate) fn occupant(&self, index: usize) -> Occupant {
        let Some(piece) = self.board().piece(index) else { return Occupant(None) };
        let written = match self.game() {
            // A chess diagram shows plain letters, without the marks that FEEN would add.
            Some(game) if self.is_chess() => game.written(piece.unmarked()),
            Some(game) => game.written(piece),
            None => WrittenPiece::Spelled(Spelling { piece, tilde: false }),
        };
        Occupant(Some(written))
    }

    /// The game's own name for a square, or its name in CELL if there is no game.
    pub(crate) fn square_name(&self, square: Coordinate) -> SquareLabel {
        let name = match self.game() {
            Some(game) => SquareLabel::format(format_args!("{}", game.square_name(square))),
            None => SquareLabel::format(format_args!("{square}")),
        };
        name.expect("no square has a longer name")
    }

    /// Every fact that a position of this kind can have, in the order in which they are shown.
    pub fn possible_facts(&self) -> impl Iterator<Item = Fact> + use<> {
        let game = self.game();
        let is_position = self.position().is_some();
        let has_hands = game.map_or(is_position, Game::has_hands);
        // A game's styles are worth showing only if it is written in FEEN and has a choice of them.
        let has_styles =
            game.map_or(is_position, |game| game.notation.is_feen() && game.styles.len() > 1);
        let notation = game.map_or(Notation::Feen, |game| game.notation);

        let hands = Side::ALL.map(Fact::Hand).into_iter().filter(move |_| has_hands);
        let styles = Side::ALL.map(Fact::Style).into_iter().filter(move |_| has_styles);
        let turn = is_position.then_some(Fact::Turn);
        let fields = notation.fields().iter().copied().filter(|&field| field != Field::Hands);
        let fields = fields.map(move |field| match field {
            Field::Counter(slot) => Fact::Counter(notation.counter(slot), slot as usize),
            _ => Fact::Field(field),
        });
        hands.chain(styles).chain(turn).chain(fields)
    }

    /// The facts that this position has.
    pub(crate) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.possible_facts().filter(move |&fact| self.has(fact))
    }

    /// False for a field that only variants use, if this position leaves it empty.
    fn has(&self, fact: Fact) -> bool {
        let Self::Game(GameView { fields, common, .. }) = self else { return true };
        let Fact::Field(field) = fact else { return true };
        match field {
            Field::DeclaredCastling => !fields.castling().is_empty(),
            Field::DeclaredEnPassant => {
                common.en_passant.is_some() || fields.counting_limit().is_some()
            }
            Field::ChecksLeft => fields.checks(CheckCounts::Left).is_some(),
            Field::ChecksGiven => fields.checks(CheckCounts::Given).is_some(),
            _ => true,
        }
    }

    /// Displays this position's value of `fact`.
    pub const fn value(self, fact: Fact) -> impl Display {
        display_with(move |f| write_value(f, &self, fact))
    }

    /// True if both positions have the same value of `fact`.
    pub(crate) fn agrees(&self, other: &Self, fact: Fact) -> bool {
        // The text of a hand may be too long for a `FactText`, so hands are compared as bytes.
        if let Fact::Hand(side) = fact
            && let Some(ours) = self.position()
            && let Some(theirs) = other.position()
        {
            return ours.hands[side as usize].0 == theirs.hands[side as usize].0;
        }
        let ours = FactText::format(format_args!("{}", self.value(fact)));
        let theirs = FactText::format(format_args!("{}", other.value(fact)));
        ours == theirs
    }
}

/// What stands on a square. An empty one displays as `.`, or as `empty` with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Occupant(pub(crate) Option<WrittenPiece>);

impl Occupant {
    /// The number of characters before the letter.
    pub(crate) fn prefix_width(self) -> usize {
        let Some(WrittenPiece::Spelled(Spelling { piece, tilde })) = self.0 else { return 0 };
        usize::from(!tilde && piece.state() != State::Normal)
    }

    /// The number of characters after the letter.
    pub(crate) fn suffix_width(self) -> usize {
        let Some(WrittenPiece::Spelled(Spelling { piece, tilde })) = self.0 else { return 0 };
        // Each suffix that the piece has is one bit.
        if tilde { 1 } else { piece.suffixes().count_ones() as usize }
    }
}

impl Display for Occupant {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(written) => write!(f, "{written}"),
            None => f.write_str(if f.alternate() { "empty" } else { "." }),
        }
    }
}

/// Room for the value of any fact but a hand.
type FactText = StackText<48>;

/// What one line under a board is about. It displays as the label of that line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    /// What a player holds.
    Hand(Side),
    /// A player's style.
    Style(Side),
    /// The side to move.
    Turn,
    /// Any other field of FEN or SFEN.
    Field(Field),
    /// A counter of a plain game, and its place among them.
    Counter(Counter, usize),
}

impl Display for Fact {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hand(side) => write!(f, "{side} hand"),
            Self::Style(side) => write!(f, "{side} style"),
            Self::Turn => f.write_str("turn"),
            Self::Field(Field::Castling | Field::DeclaredCastling) => f.write_str("castling"),
            Self::Field(Field::EnPassant | Field::DeclaredEnPassant) => f.write_str("en passant"),
            Self::Field(Field::ChecksLeft) => f.write_str("checks left"),
            Self::Field(Field::ChecksGiven) => f.write_str("checks given"),
            Self::Field(field) => f.write_str(field.suffix().trim_start()),
            Self::Counter(counter, _) => counter.fmt(f),
        }
    }
}

fn write_value(f: &mut Formatter<'_>, shown: &Shown<'_>, fact: Fact) -> fmt::Result {
    let Some(PositionView { hands, styles, .. }) = shown.position() else { return Ok(()) };
    match (fact, shown) {
        (Fact::Hand(side), _) if hands[side as usize].kind_count() == 0 => f.write_str("-"),
        (Fact::Hand(side), Shown::Game(view)) if view.game.has_characters() => {
            write_in_characters(f, view.game, hands[side as usize])
        }
        (Fact::Hand(side), _) => write_hand(f, hands[side as usize]),
        (Fact::Style(side), _) => styles.of(side).fmt(f),
        (Fact::Turn, _) if shown.is_chess() => Player::Colour(styles.turn()).fmt(f),
        (Fact::Turn, _) => styles.turn().fmt(f),
        (Fact::Field(field), Shown::Game(view)) => write_field(f, view, field),
        (Fact::Counter(_, index), Shown::Game(view)) => write!(f, "{}", view.fields.counter(index)),
        // Only a game has fields.
        (Fact::Field(_) | Fact::Counter(..), _) => Ok(()),
    }
}

/// Writes a hand as FEEN would, but in the game's own characters.
fn write_in_characters(f: &mut Formatter<'_>, game: &Game, hand: HandView<'_>) -> fmt::Result {
    for (piece, count) in hand.iter() {
        let written = game.written(piece);
        // A `-` alone would be taken for an empty hand.
        if count > 1 || written == WrittenPiece::Character(b'-') {
            write!(f, "{count}")?;
        }
        write!(f, "{written}")?;
    }
    Ok(())
}

/// A piece with its count, as the line of a hand shows it: `2P`.
pub struct HeldItem {
    /// The piece, as it is written.
    pub written: WrittenPiece,
    /// The side that its spelling gives it.
    pub side: Side,
    /// How many are held.
    pub count: usize,
    /// The bytes of its text.
    pub len: usize,
}

impl HeldItem {
    /// Reads the item that `text` starts with, in a hand of `game` or of FEEN.
    pub fn read(text: &str, game: Option<&Game>) -> Result<Self, ParseError> {
        Self::scan(&mut Cursor::new(text), game)
            .map_err(|error| ParseError::new(error, ReadAs::Hand))
    }

    fn scan(cursor: &mut Cursor<'_>, game: Option<&Game>) -> Result<Self, TextError<BadBoard>> {
        let count = count_in_hand(cursor)?;
        if let Some(character) = cursor.peek()
            && let Some(piece) = game.and_then(|game| game.piece_with_character(character))
        {
            let written = WrittenPiece::Character(character);
            return Ok(Self { written, side: piece.side(), count, len: cursor.at + 1 });
        }
        if !matches!(cursor.peek(), Some(b'A'..=b'Z' | b'a'..=b'z' | b'+' | b'-')) {
            return Err(cursor.unexpected(Expected::HandItem));
        }
        let piece = Piece::scan(cursor).map_err(TextError::widen)?;
        let tilde = piece == piece.unmarked() && cursor.eat(b'~');
        let spelling = Spelling { piece: if tilde { piece.enhance() } else { piece }, tilde };
        let written = WrittenPiece::Spelled(spelling);
        Ok(Self { written, side: piece.side(), count, len: cursor.at })
    }
}

fn write_field(f: &mut Formatter<'_>, view: &GameView<'_>, field: Field) -> fmt::Result {
    // Some variants keep a counting limit in the place of the en passant square.
    if field == Field::DeclaredEnPassant
        && let Some(limit) = view.fields.counting_limit()
    {
        return write!(f, "-, with the counting limit {limit}");
    }
    padded(f, &|out| write_any_field(out, view, field))
}
