//! The keys of `#[game]` and `#[piece]`.
//!
//! Each key is read on its own. The checks that compare keys come later, and use the spans that are
//! kept here.

use proc_macro2::{Group, Ident, Span};
use sashite_syntax::value::{Dialect, Holder, Side};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token};

use crate::key_list::{GivenKey, KeyForm, KeyReader};
use crate::numbers;
use crate::text::{Role, TextArgument};

/// The value of a key, and the span where an error about it points.
#[derive(Clone, Copy)]
pub(super) struct Located<T> {
    pub(super) value: T,
    pub(super) span: Span,
}

#[derive(Clone, Copy)]
enum GameKey {
    Shape,
    Widths,
    Styles,
    Notation,
}

const GAME_KEYS: &[KeyForm<GameKey>] = &[
    KeyForm::new(GameKey::Shape, "shape = [10, 9]"),
    KeyForm::new(GameKey::Widths, "widths = [6, 7, 6]"),
    KeyForm::new(GameKey::Styles, "styles = \"X\""),
    KeyForm::new(GameKey::Notation, "notation = fen"),
];

/// The contents of `#[game(...)]`.
#[derive(Default)]
pub(super) struct GameKeys {
    pub(super) shape: Option<Located<Vec<usize>>>,
    pub(super) widths: Option<Located<Vec<usize>>>,
    pub(super) styles: Option<TextArgument>,
    /// `None` for FEEN.
    pub(super) dialect: Option<Located<&'static Dialect>>,
}

impl GameKeys {
    pub(super) fn parse(group: &Group) -> Result<Self> {
        Self::parse_list.parse2(group.stream())
    }

    fn parse_list(input: ParseStream<'_>) -> Result<Self> {
        let mut keys = Self::default();
        let mut reader = KeyReader::new("key", GAME_KEYS);
        while !input.is_empty() {
            let given = reader.read(input)?;
            keys.read_value(given.key, input)?;
            if !input.is_empty() {
                comma(input)?;
            }
        }
        Ok(keys)
    }

    fn read_value(&mut self, key: GameKey, input: ParseStream<'_>) -> Result<()> {
        // For a list, `input.span()` would cover only the opening bracket.
        let span = match input.cursor().token_tree() {
            Some((value, _)) => value.span(),
            None => input.span(),
        };
        match key {
            GameKey::Shape => self.shape = Some(Located { value: numbers::sizes(input)?, span }),
            GameKey::Widths => self.widths = Some(Located { value: numbers::sizes(input)?, span }),
            GameKey::Styles => self.styles = Some(text(input)?),
            GameKey::Notation => {
                self.dialect = dialect(input)?.map(|value| Located { value, span })
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum PieceKey {
    Alias,
    Style,
    Min,
    Max,
    Total,
    From,
    On,
    PerFile,
    Hand,
}

impl PieceKey {
    /// True if the key describes the kind as a whole, and so cannot differ between the sides.
    fn is_for_both_sides(self) -> bool {
        matches!(self, Self::Alias | Self::Style | Self::Total | Self::From)
    }
}

const PIECE_KEYS: &[KeyForm<PieceKey>] = &[
    KeyForm::new(PieceKey::Alias, "alias = \"E\""),
    KeyForm::new(PieceKey::Style, "style = \"W\""),
    KeyForm::new(PieceKey::Min, "min = 1"),
    KeyForm::new(PieceKey::Max, "max = 2"),
    KeyForm::new(PieceKey::Total, "total = 4"),
    KeyForm::new(PieceKey::From, "from = Pawn"),
    KeyForm::new(PieceKey::On, "on = \"a1-i8 e9\""),
    KeyForm::new(PieceKey::PerFile, "per_file = 1"),
    KeyForm::new(PieceKey::Hand, "hand"),
    KeyForm::new(PieceKey::Hand, "hand = any"),
];

/// The contents of one `#[piece(...)]`.
#[derive(Default)]
pub(super) struct PieceKeys {
    /// The spelling, and then any alias.
    pub(super) spellings: Vec<TextArgument>,
    pub(super) style: Option<TextArgument>,
    pub(super) min: Option<Located<u32>>,
    pub(super) max: Option<u32>,
    pub(super) total: Option<u32>,
    pub(super) from: Option<Ident>,
    pub(super) on: Option<TextArgument>,
    pub(super) per_file: Option<u32>,
    pub(super) hand: Option<Located<Holder>>,
}

impl PieceKeys {
    /// Reads a variant's first `#[piece]` or, with `Side::Second`, its second.
    pub(super) fn parse(group: &Group, side: Side) -> Result<Self> {
        let parser = |input: ParseStream<'_>| Self::parse_list(input, group.span(), side);
        parser.parse2(group.stream())
    }

    fn parse_list(input: ParseStream<'_>, parentheses: Span, side: Side) -> Result<Self> {
        if input.is_empty() || input.peek2(Token![=]) {
            let span = if input.is_empty() { parentheses } else { input.span() };
            let message = "expected the piece's spelling first, as in `#[piece(\"K\", max = 1)]`";
            return Err(Error::new(span, message));
        }
        let mut keys = Self::default();
        keys.spellings.push(text(input)?);

        let mut reader = KeyReader::new("key", PIECE_KEYS);
        while !input.is_empty() {
            comma(input)?;
            if input.is_empty() {
                break;
            }
            let given = reader.read(input)?;
            if side == Side::Second && given.key.is_for_both_sides() {
                let name = given.name;
                let message =
                    format!("`{name}` is for both sides, so it belongs in the first `#[piece]`");
                return Err(Error::new(given.span, message));
            }
            keys.read_value(&given, input)?;
        }
        Ok(keys)
    }

    fn read_value(&mut self, given: &GivenKey<PieceKey>, input: ParseStream<'_>) -> Result<()> {
        let span = input.span();
        match given.key {
            PieceKey::Alias => self.spellings.push(text(input)?),
            PieceKey::Style => self.style = Some(text(input)?),
            PieceKey::Min => self.min = Some(Located { value: numbers::count(input)?, span }),
            PieceKey::Max => self.max = Some(numbers::count(input)?),
            PieceKey::Total => self.total = Some(numbers::count(input)?),
            PieceKey::From => self.from = Some(variant_name(input)?),
            PieceKey::On => self.on = Some(text(input)?),
            PieceKey::PerFile => self.per_file = Some(numbers::count(input)?),
            PieceKey::Hand => self.hand = Some(holder(input, given.span)?),
        }
        Ok(())
    }
}

fn comma(input: ParseStream<'_>) -> Result<()> {
    let comma = input.parse::<Token![,]>();
    comma.map(drop).map_err(|error| Error::new(error.span(), "expected `,` before the next key"))
}

fn text(input: ParseStream<'_>) -> Result<TextArgument> {
    TextArgument::parse(input, Role::Value)
}

/// Reads the value of `notation`. FEEN has no dialect.
fn dialect(input: ParseStream<'_>) -> Result<Option<&'static Dialect>> {
    let span = input.span();
    match input.parse::<Ident>().map(|name| name.to_string()).as_deref() {
        Ok("feen") => Ok(None),
        Ok("fen") => Ok(Some(&Dialect::FEN)),
        Ok("sfen") => Ok(Some(&Dialect::SFEN)),
        _ => Err(Error::new(span, "expected `feen`, `fen` or `sfen`, without quotes")),
    }
}

/// Reads the value of `from`.
fn variant_name(input: ParseStream<'_>) -> Result<Ident> {
    let span = input.span();
    input.parse().map_err(|_| Error::new(span, "expected the name of a variant, without quotes"))
}

/// Reads what follows the key `hand`, which is nothing or `any`.
fn holder(input: ParseStream<'_>, key_span: Span) -> Result<Located<Holder>> {
    if input.is_empty() || input.peek(Token![,]) {
        return Ok(Located { value: Holder::Owner, span: key_span });
    }
    let span = input.span();
    if input.parse::<Ident>().is_ok_and(|value| value == "any") {
        return Ok(Located { value: Holder::Anyone, span });
    }
    Err(Error::new(span, "expected `hand` alone, or `hand = any`"))
}
