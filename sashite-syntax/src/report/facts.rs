//! The facts of a position that are not on its board: the hands, styles, turn and other fields.

use core::fmt::{self, Display, Formatter};

use super::subject::Subject;
use crate::error::{Expected, ParseError, TextError};
use crate::layout::{CheckCounts, GameView, HandView, PositionView};
use crate::notation::{feen, fen, out};
use crate::scan::Cursor;
use crate::value::{Counter, Field, Game, Grammar, Piece, Side, Spelling, StackText, WrittenPiece};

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

impl Subject<'_> {
    /// Every fact that a position of this kind can have, in the order in which they are shown.
    pub fn possible_facts(&self) -> impl Iterator<Item = Fact> + use<> {
        let game = self.game();
        let is_position = self.position().is_some();
        let has_hands = game.map_or(is_position, Game::has_hands);
        // A game's styles are worth showing only if it is written in FEEN and has a choice of them.
        let has_styles =
            game.map_or(is_position, |game| game.dialect.is_none() && game.styles.len() > 1);
        let dialect = game.and_then(|game| game.dialect);
        let dialect_fields: &[Field] = match dialect {
            Some(dialect) => dialect.fields,
            None => &[],
        };

        let hands = Side::ALL.map(Fact::Hand).into_iter().filter(move |_| has_hands);
        let styles = Side::ALL.map(Fact::Style).into_iter().filter(move |_| has_styles);
        let turn = is_position.then_some(Fact::Turn);
        let fields = dialect_fields.iter().copied().filter(|&field| field != Field::Hands);
        let fields = fields.map(move |field| match (field, dialect) {
            (Field::Counter(slot), Some(dialect)) => {
                Fact::Counter(dialect.counter(slot), slot as usize)
            }
            _ => Fact::Field(field),
        });
        hands.chain(styles).chain(turn).chain(fields)
    }

    /// The facts that this position has.
    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.possible_facts().filter(move |&fact| self.has(fact))
    }

    /// False for a field that only variants use, if this position leaves it empty.
    fn has(&self, fact: Fact) -> bool {
        let Self::Game(GameView { fields, extras, .. }) = self else { return true };
        let Fact::Field(field) = fact else { return true };
        match field {
            Field::Rights => !fields.castling().is_empty(),
            Field::Passed => extras.en_passant.is_some() || fields.count().is_some(),
            Field::ChecksLeft => fields.checks(CheckCounts::Left).is_some(),
            Field::ChecksGiven => fields.checks(CheckCounts::Given).is_some(),
            _ => true,
        }
    }

    /// Displays this position's value of `fact`.
    pub const fn value(self, fact: Fact) -> impl Display {
        FactValue { subject: self, fact }
    }

    /// True if both positions have the same value of `fact`.
    pub(super) fn agrees(&self, other: &Self, fact: Fact) -> bool {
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
            Self::Counter(counter, _) => counter.fmt(f),
        }
    }
}

struct FactValue<'a> {
    subject: Subject<'a>,
    fact: Fact,
}

impl Display for FactValue<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { subject, fact } = self;
        let Some(PositionView { hands, styles, .. }) = subject.position() else { return Ok(()) };
        match *fact {
            Fact::Hand(side) => match hands[side as usize] {
                HandView([]) => f.write_str("-"),
                hand => match subject.game() {
                    Some(game) if game.has_characters() => write_hand(f, game, hand),
                    _ => feen::write_hand(f, hand),
                },
            },
            Fact::Style(side) => styles.of(side).fmt(f),
            Fact::Turn => match subject.game() {
                Some(game) if subject.is_chess() => game.player(styles.turn()).fmt(f),
                _ => styles.turn().fmt(f),
            },
            Fact::Field(field) => match subject {
                Subject::Game(view) => write_field(f, view, field),
                // Only a game has fields.
                _ => Ok(()),
            },
            Fact::Counter(_, index) => match subject {
                Subject::Game(view) => write!(f, "{}", view.fields.counter(index)),
                _ => Ok(()),
            },
        }
    }
}

/// Writes a hand as FEEN would, but in the game's own characters.
fn write_hand(f: &mut Formatter<'_>, game: &Game, hand: HandView<'_>) -> fmt::Result {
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
        Self::scan(&mut Cursor::new(text), game).map_err(|error| error.under(Grammar::Hand))
    }

    fn scan(cursor: &mut Cursor<'_>, game: Option<&Game>) -> Result<Self, TextError> {
        let count = cursor.count_in_hand()?;
        if let Some(character) = cursor.peek()
            && let Some(piece) = game.and_then(|game| game.piece_with_character(character))
        {
            let written = WrittenPiece::Character(character);
            return Ok(Self { written, side: piece.side(), count, len: cursor.at + 1 });
        }
        if !matches!(cursor.peek(), Some(b'A'..=b'Z' | b'a'..=b'z' | b'+' | b'-')) {
            return Err(cursor.unexpected(Expected::HandItem));
        }
        let piece = Piece::scan(cursor)?;
        let tilde = piece == piece.unmarked() && cursor.eat(b'~');
        let spelling = Spelling { piece: if tilde { piece.enhance() } else { piece }, tilde };
        let written = WrittenPiece::Spelled(spelling);
        Ok(Self { written, side: piece.side(), count, len: cursor.at })
    }
}

fn write_field(f: &mut Formatter<'_>, view: &GameView<'_>, field: Field) -> fmt::Result {
    // Some variants keep a counting limit in the place of the en passant square.
    if field == Field::Passed
        && let Some(limit) = view.fields.count()
    {
        return write!(f, "-, with the counting limit {limit}");
    }
    out::padded(f, &|out| fen::field(out, view, field))
}
