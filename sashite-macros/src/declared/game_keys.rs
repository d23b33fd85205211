//! The keys of a module's `#[game]` attributes, and the notation that they describe.

use proc_macro2::{Ident, Span};
use sashite_formats::arguments::key_list::{GivenKey, KeyForm, KeyReader};
use sashite_formats::arguments::numbers;
use sashite_formats::arguments::text::TextArgument;
use sashite_syntax::game::{Counter, MoveForms, Notation, PlainNotation, SquareNaming};
use sashite_syntax::text::limits::GAME_COUNTERS;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, MetaList, Result, Token, bracketed, parenthesized, token};

use super::keys::{Located, empty_character, end_entry, occupant_character, one_of, text};

/// What `notation = plain` means if no other key adds to it.
const PLAIN: PlainNotation = PlainNotation { turns: ["w", "b"], empty: None, counters: &[] };

#[derive(Clone, Copy)]
enum GameKey {
    Shape,
    Widths,
    Styles,
    Notation,
    Turn,
    Empty,
    Counters,
    Wall,
    Squares,
    Rotated,
    Start,
    Bitboards,
    /// `moves` alone.
    Moves,
    /// `moves` with `drops` or `steps`.
    MovesValue,
    Serde,
}

const GAME_KEYS: &[KeyForm<GameKey>] = &[
    KeyForm::new(GameKey::Shape, "shape = [10, 9]"),
    KeyForm::new(GameKey::Widths, "widths = [6, 7, 6]"),
    KeyForm::new(GameKey::Styles, "styles = \"X\""),
    KeyForm::new(GameKey::Notation, "notation = fen"),
    KeyForm::new(GameKey::Turn, "turn = [\"x\", \"o\"]"),
    KeyForm::new(GameKey::Empty, "empty = \".\""),
    KeyForm::new(GameKey::Counters, "counters(passes, move_number = 1)"),
    KeyForm::new(GameKey::Wall, "wall = \"*\""),
    KeyForm::new(GameKey::Squares, "squares = ucci"),
    KeyForm::new(GameKey::Rotated, "rotated"),
    KeyForm::new(GameKey::Start, "start = \"...\""),
    KeyForm::new(GameKey::Bitboards, "bitboards"),
    KeyForm::new(GameKey::Moves, "moves"),
    KeyForm::new(GameKey::MovesValue, "moves = drops"),
    KeyForm::new(GameKey::Serde, "serde"),
];

/// One entry of `counters(...)`.
pub(super) struct CounterKey {
    pub(super) name: Ident,
    pub(super) default: u32,
}

/// The contents of all the `#[game(...)]`s of a module. A key with no value has only its span.
#[derive(Default)]
pub(super) struct GameKeys {
    pub(super) shape: Option<Located<Vec<usize>>>,
    pub(super) widths: Option<Located<Vec<usize>>>,
    pub(super) styles: Option<TextArgument>,
    /// As the key alone gives it. [`Self::whole_notation`] adds the other keys of a plain one.
    pub(super) notation: Option<Located<Notation>>,
    pub(super) turn: Option<[TextArgument; 2]>,
    pub(super) empty: Option<Located<u8>>,
    pub(super) counters: Vec<CounterKey>,
    pub(super) wall: Option<Located<u8>>,
    pub(super) squares: Option<Located<SquareNaming>>,
    pub(super) rotated: Option<Span>,
    pub(super) start: Option<TextArgument>,
    pub(super) bitboards: Option<Span>,
    pub(super) moves: Option<MoveForms>,
    pub(super) serde: Option<Span>,
}

impl GameKeys {
    /// Reads the keys of each attribute, as if they were one list.
    pub(super) fn parse(lists: &[MetaList]) -> Result<Self> {
        let mut keys = Self::default();
        let mut reader = KeyReader::new("key", GAME_KEYS);
        let mut all_given = Vec::new();
        for list in lists {
            let parse_list = |input: ParseStream<'_>| {
                while !input.is_empty() {
                    let given = reader.read(input)?;
                    keys.read_value(&given, input)?;
                    end_entry(input)?;
                    all_given.push(given);
                }
                Ok(())
            };
            list.parse_args_with(parse_list)?;
        }
        // The notation may be given after the keys that depend on it.
        all_given.iter().try_for_each(|given| check_notation(given, keys.notation()))?;
        Ok(keys)
    }

    pub(super) fn notation(&self) -> Notation {
        self.notation.map_or(Notation::Feen, |notation| notation.value)
    }

    /// The notation, with what `turn`, `empty` and `counters` say of a plain one.
    pub(super) fn whole_notation(&self) -> Result<Notation> {
        let Notation::Plain(default) = self.notation() else { return Ok(self.notation()) };
        let plain = PlainNotation {
            turns: self.turn.as_ref().map_or(Ok(default.turns), checked_turn_words)?,
            empty: self.empty.map(|empty| empty.value),
            counters: checked_counters(&self.counters)?.leak(),
        };
        Ok(Notation::Plain(Box::leak(Box::new(plain))))
    }

    fn read_value(&mut self, given: &GivenKey<GameKey>, input: ParseStream<'_>) -> Result<()> {
        // For a list, `input.span()` would cover only the opening bracket.
        let span = match input.cursor().token_tree() {
            Some((value, _)) => value.span(),
            None => input.span(),
        };
        match given.key {
            GameKey::Shape => self.shape = Some(Located { value: numbers::sizes(input)?, span }),
            GameKey::Widths => self.widths = Some(Located { value: numbers::sizes(input)?, span }),
            GameKey::Styles => self.styles = Some(text(input)?),
            GameKey::Notation => self.notation = Some(Located { value: notation(input)?, span }),
            GameKey::Turn => self.turn = Some(turn_words(input, span)?),
            GameKey::Empty => self.empty = Some(empty_character(&text(input)?)?),
            GameKey::Counters => self.counters = counters(input, given.span)?,
            GameKey::Wall => self.wall = Some(occupant_character(&text(input)?)?),
            GameKey::Squares => self.squares = Some(Located { value: naming(input)?, span }),
            GameKey::Rotated => self.rotated = Some(given.span),
            GameKey::Start => self.start = Some(text(input)?),
            GameKey::Bitboards => self.bitboards = Some(given.span),
            GameKey::Moves => self.moves = Some(MoveForms::StepsAndDrops),
            GameKey::MovesValue => self.moves = Some(move_forms(input)?),
            GameKey::Serde => self.serde = Some(given.span),
        }
        Ok(())
    }
}

/// Refuses a key that says how something is written, under a notation that has settled that.
fn check_notation(given: &GivenKey<GameKey>, notation: Notation) -> Result<()> {
    let needed = match (given.key, notation) {
        (_, Notation::Plain(_)) | (GameKey::Wall, Notation::DeclaredFen) => return Ok(()),
        (GameKey::Turn | GameKey::Empty | GameKey::Counters, _) => "`notation = plain`",
        (GameKey::Wall, _) => "`notation = plain` or `notation = fen`",
        _ => return Ok(()),
    };
    Err(Error::new(given.span, format!("the key `{}` needs {needed}", given.name)))
}

/// Reads the value of `notation`.
fn notation(input: ParseStream<'_>) -> Result<Notation> {
    let words = [
        ("feen", Notation::Feen),
        ("fen", Notation::DeclaredFen),
        ("sfen", Notation::DeclaredSfen),
        ("plain", Notation::Plain(&PLAIN)),
    ];
    one_of(input, &words, "expected `feen`, `fen`, `sfen` or `plain`, without quotes")
}

/// Reads the value of `squares`.
fn naming(input: ParseStream<'_>) -> Result<SquareNaming> {
    let words = [
        ("cell", SquareNaming::Cell),
        ("usi", SquareNaming::Usi),
        ("ucci", SquareNaming::Ucci),
        ("gtp", SquareNaming::Gtp),
        ("from_top", SquareNaming::FromTop),
    ];
    one_of(input, &words, "expected `cell`, `usi`, `ucci`, `gtp` or `from_top`, without quotes")
}

/// Reads the value of `moves`.
fn move_forms(input: ParseStream<'_>) -> Result<MoveForms> {
    let words = [("drops", MoveForms::Drops), ("steps", MoveForms::Steps)];
    one_of(input, &words, "expected `drops` or `steps`, without quotes; `moves` alone has both")
}

/// Reads the value of `turn`, which has this `span`.
fn turn_words(input: ParseStream<'_>, span: Span) -> Result<[TextArgument; 2]> {
    let expected_two = || {
        Error::new(span, "expected a word for each player in brackets, such as `[\"x\", \"o\"]`")
    };
    if !input.peek(token::Bracket) {
        return Err(expected_two());
    }
    let list;
    bracketed!(list in input);
    let mut words = Vec::new();
    while !list.is_empty() {
        words.push(text(&list)?);
        if !list.is_empty() {
            list.parse::<Token![,]>().map_err(|_| expected_two())?;
        }
    }
    words.try_into().map_err(|_| expected_two())
}

/// Reads what follows the key `counters`, which has this span.
fn counters(input: ParseStream<'_>, key_span: Span) -> Result<Vec<CounterKey>> {
    const EXPECTED: &str =
        "expected the names of counters, as in `counters(passes, move_number = 1)`";
    if !input.peek(token::Paren) {
        return Err(Error::new(key_span, EXPECTED));
    }
    let list;
    parenthesized!(list in input);
    let mut counters = Vec::new();
    while !list.is_empty() {
        let name = list.parse().map_err(|error| Error::new(error.span(), EXPECTED))?;
        let has_default = list.parse::<Option<Token![=]>>()?.is_some();
        let default = if has_default { numbers::count(&list)? } else { 0 };
        counters.push(CounterKey { name, default });
        if !list.is_empty() {
            list.parse::<Token![,]>().map_err(|error| Error::new(error.span(), EXPECTED))?;
        }
    }
    Ok(counters)
}

fn checked_turn_words([first, second]: &[TextArgument; 2]) -> Result<[&'static str; 2]> {
    check_turn_word(first)?;
    check_turn_word(second)?;
    if first.value == second.value {
        return Err(Error::new(
            second.span,
            "both players have this word, expected two that differ",
        ));
    }
    Ok([first.value.clone().leak(), second.value.clone().leak()])
}

/// Checks that a word would be read as one field, in a file too.
fn check_turn_word(word: &TextArgument) -> Result<()> {
    let fits_in_field = |byte: u8| byte.is_ascii_graphic() && !b";,|[\"".contains(&byte);
    if word.value.is_empty() || !word.value.bytes().all(fits_in_field) {
        let message = "expected a word of visible ASCII characters, with none of ; , | [ and \"";
        return Err(Error::new(word.span, message));
    }
    if word.value == "moves" {
        return Err(Error::new(word.span, "this word starts the moves after a position"));
    }
    Ok(())
}

fn checked_counters(keys: &[CounterKey]) -> Result<Vec<Counter>> {
    if let Some(extra) = keys.get(GAME_COUNTERS) {
        let message = format!("this counter is past the limit of {GAME_COUNTERS}");
        return Err(Error::new(extra.name.span(), message));
    }
    let mut counters: Vec<Counter> = Vec::new();
    for key in keys {
        let name = key.name.unraw().to_string();
        let problem = if counters.iter().any(|earlier| earlier.name == name) {
            format!("the counter `{name}` is repeated")
        } else if is_method_name(&name) {
            format!(
                "`Position` needs the name `{name}` for another method; give this counter another"
            )
        } else {
            counters.push(Counter { name: name.leak(), default: key.default });
            continue;
        };
        return Err(Error::new(key.name.span(), problem));
    }
    Ok(counters)
}

/// True if a counter called `name` would have a method that the `Position` of a plain game may have
/// already, or that another counter may.
fn is_method_name(name: &str) -> bool {
    const TAKEN: [&str; 21] = [
        "EMPTY",
        "START",
        "bitboard",
        "check",
        "check_partial",
        "diagram",
        "diff",
        "from_bitboards",
        "get",
        "hand",
        "in_hand",
        "is_open",
        "is_wall",
        "parse_partial",
        "pieces",
        "side_bitboard",
        "split_command",
        "turn",
        // The counter's other method would be `with_wall`.
        "wall",
        "wall_bitboard",
        "with",
    ];
    TAKEN.contains(&name) || name.starts_with("with_")
}
