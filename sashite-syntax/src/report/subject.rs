//! What a diagram or a diff is of: its squares, and the facts that are not on the board.

use core::fmt::{self, Display, Formatter};

use crate::layout::{BoardView, CheckCounts, GameView, HandView, PositionView};
use crate::notation::{feen, fen, out};
use crate::value::{BuiltIn, Coordinate, Field, Game, Side, Spelling, StackText, State};

/// A board, and as much around it as its notation has.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "they are named after the public types")]
pub enum Subject<'a> {
    Placement(BoardView<'a>),
    Position(PositionView<'a>),
    Game(GameView<'a>),
}

/// One line under a board.
#[derive(Clone, Copy)]
pub(super) enum Fact {
    Hand(Side),
    Style(Side),
    Turn,
    Field(Field),
}

impl<'a> Subject<'a> {
    pub(super) const fn board(&self) -> BoardView<'a> {
        match self {
            Self::Placement(board) | Self::Position(PositionView { board, .. }) => *board,
            Self::Game(view) => view.position.board,
        }
    }

    const fn position(&self) -> Option<PositionView<'a>> {
        match self {
            Self::Placement(_) => None,
            Self::Position(position) | Self::Game(GameView { position, .. }) => Some(*position),
        }
    }

    pub(super) const fn game(&self) -> Option<&'static Game> {
        if let Self::Game(view) = self { Some(view.game) } else { None }
    }

    fn is_chess(&self) -> bool {
        self.game().is_some_and(|game| game.built_in == Some(BuiltIn::Chess))
    }

    /// What stands on a square, as the notation spells it.
    pub(super) fn shown(&self, index: usize) -> Shown {
        Shown(self.board().piece(index).map(|piece| match self.game() {
            Some(game) => game.spelling(if self.is_chess() { piece.unmarked() } else { piece }),
            None => Spelling { piece, tilde: false },
        }))
    }

    pub(super) fn name(&self, square: Coordinate) -> StackText<8> {
        let name = match self.game() {
            Some(game) => StackText::format(format_args!("{}", game.square_name(square))),
            None => StackText::format(format_args!("{square}")),
        };
        name.expect("no square has a longer name")
    }

    /// Every fact that a position of this kind can have.
    pub(super) fn possible_facts(&self) -> impl Iterator<Item = Fact> + use<> {
        let (game, whole) = (self.game(), self.position().is_some());
        let hands = game.map_or(whole, Game::has_hands).then_some(Side::ALL.map(Fact::Hand));
        let styled = game.map_or(whole, |game| game.dialect.is_none() && game.styles.len() > 1);
        let styles = styled.then_some(Side::ALL.map(Fact::Style));
        let fields = game.and_then(|game| game.dialect).map_or(&[][..], |dialect| dialect.fields);
        let fields =
            fields.iter().filter(|&&field| field != Field::Hands).map(|&field| Fact::Field(field));
        [hands, styles]
            .into_iter()
            .flatten()
            .flatten()
            .chain(whole.then_some(Fact::Turn))
            .chain(fields)
    }

    /// The facts that this position has. A variant's fields are left out where they say nothing.
    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.possible_facts().filter(move |&fact| match (self, fact) {
            (Self::Game(GameView { fields, extras, .. }), Fact::Field(field)) => match field {
                Field::Rights => !fields.castling().is_empty(),
                Field::Passed => extras.en_passant.is_some() || fields.count().is_some(),
                Field::ChecksLeft => fields.checks(CheckCounts::Left).is_some(),
                Field::ChecksGiven => fields.checks(CheckCounts::Given).is_some(),
                _ => true,
            },
            _ => true,
        })
    }

    pub(super) const fn value(self, fact: Fact) -> impl Display {
        Value(self, fact)
    }

    pub(super) fn agrees(&self, other: &Self, fact: Fact) -> bool {
        // Only a hand can be longer than the buffer.
        if let (Fact::Hand(side), Some(ours), Some(theirs)) =
            (fact, self.position(), other.position())
        {
            return ours.hands[side as usize].0 == theirs.hands[side as usize].0;
        }
        let text =
            |subject: &Self| StackText::<48>::format(format_args!("{}", subject.value(fact)));
        text(self) == text(other)
    }
}

impl Display for Fact {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hand(side) => write!(f, "{side} hand"),
            Self::Style(side) => write!(f, "{side} style"),
            Self::Turn => f.write_str("turn"),
            Self::Field(Field::Castling | Field::Rights) => f.write_str("castling"),
            Self::Field(Field::EnPassant | Field::Passed) => f.write_str("en passant"),
            Self::Field(Field::ChecksLeft) => f.write_str("checks left"),
            Self::Field(Field::ChecksGiven) => f.write_str("checks given"),
            Self::Field(field) => f.write_str(field.suffix().trim_start()),
        }
    }
}

struct Value<'a>(Subject<'a>, Fact);

impl Display for Value<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(subject, fact) = self;
        let Some(PositionView { hands, styles, .. }) = subject.position() else { return Ok(()) };
        match (*fact, subject) {
            (Fact::Hand(side), _) => match hands[side as usize] {
                HandView([]) => f.write_str("-"),
                hand => feen::write_hand(f, hand),
            },
            (Fact::Style(side), _) => styles.of(side).fmt(f),
            (Fact::Field(Field::Passed), Subject::Game(view)) if view.fields.count().is_some() => {
                write!(f, "-, with the counting limit {}", view.fields.count().unwrap_or(0))
            }
            (Fact::Field(field), Subject::Game(view)) => {
                out::padded(f, &|out| fen::field(out, view, field))
            }
            (_, Subject::Game(view)) if subject.is_chess() => {
                view.game.player(styles.turn()).fmt(f)
            }
            _ => styles.turn().fmt(f),
        }
    }
}

/// What stands on a square: `.` if nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shown(pub(super) Option<Spelling>);

impl Shown {
    /// The number of characters before the letter, and after it.
    pub(super) fn margins(self) -> (usize, usize) {
        match self.0 {
            None => (0, 0),
            Some(Spelling { tilde: true, .. }) => (0, 1),
            Some(Spelling { piece, .. }) => (
                usize::from(piece.state() != State::Normal),
                piece.suffixes().count_ones() as usize,
            ),
        }
    }
}

impl Display for Shown {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(spelling) => write!(f, "{spelling}"),
            None => f.write_str(if f.alternate() { "empty" } else { "." }),
        }
    }
}
