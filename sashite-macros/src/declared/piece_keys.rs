//! The keys of a variant's `#[piece]` attributes.

use proc_macro2::{Ident, Span, TokenTree};
use sashite_formats::arguments::key_list::{GivenKey, KeyForm, KeyReader};
use sashite_formats::arguments::numbers;
use sashite_formats::arguments::text::TextArgument;
use sashite_syntax::game::Holder;
use sashite_syntax::token::Side;
use syn::parse::ParseStream;
use syn::{Error, MetaList, Result, Token};

use super::declaration::ItemHead;
use super::keys::{Located, end_entry, occupant_character, one_of, parentheses, text};

#[derive(Clone, Copy)]
enum PieceKey {
    Character(Side),
    Alias,
    Style,
    Min,
    Max,
    Total,
    From,
    On,
    PerFile,
    /// `hand` alone.
    Hand,
    /// `hand = any`.
    HandValue,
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
    KeyForm::new(PieceKey::HandValue, "hand = any"),
    KeyForm::new(PieceKey::Character(Side::First), "first = \"x\""),
    KeyForm::new(PieceKey::Character(Side::Second), "second = \"o\""),
];

/// The one or two `#[piece]` attributes of a variant, which agree with each other.
pub(super) struct PieceAttributes {
    pub(super) first: PieceKeys,
    /// The second player's keys, if they are given separately.
    pub(super) second: Option<PieceKeys>,
}

impl PieceAttributes {
    pub(super) fn parse(variant: &ItemHead) -> Result<Self> {
        match &variant.key_lists[..] {
            [first] => Ok(Self { first: PieceKeys::parse(first, Side::First)?, second: None }),
            [first_list, second_list] => {
                let first = PieceKeys::parse(first_list, Side::First)?;
                let second = PieceKeys::parse(second_list, Side::Second)?;
                check_second_side(&first, &second, parentheses(second_list))?;
                Ok(Self { first, second: Some(second) })
            }
            [_, _, third, ..] => {
                let message = "found a third `#[piece]`, expected one for each side at most";
                Err(Error::new(parentheses(third), message))
            }
            [] => {
                let message = "expected a spelling for this kind, such as `#[piece(\"K\")]`";
                Err(Error::new(variant.name.span(), message))
            }
        }
    }

    /// Each side's character, or `None` if the kind has a spelling.
    pub(super) fn characters(&self) -> Option<[Option<Located<u8>>; 2]> {
        let [first, _] = self.first.characters;
        let [_, second] = self.second.as_ref().unwrap_or(&self.first).characters;
        self.first.spellings.is_empty().then_some([first, second])
    }
}

/// Checks that a second `#[piece]`, whose keys have this `span`, names the second player's piece
/// of the same kind.
fn check_second_side(first: &PieceKeys, second: &PieceKeys, span: Span) -> Result<()> {
    let span = second.spellings.first().map_or(span, |spelling| spelling.span);
    let expected = if let Some(spelling) = first.spellings.first() {
        let lower_case = spelling.value.to_lowercase();
        if second.spellings.first().is_some_and(|given| given.value == lower_case) {
            return Ok(());
        }
        format!("{lower_case:?}")
    } else {
        let values = |keys: &PieceKeys| keys.characters.map(|given| Some(given?.value));
        match (values(first), values(second)) {
            ([Some(_), None], [None, Some(_)]) => return Ok(()),
            ([Some(_), Some(earlier)], [None, Some(later)]) if earlier == later => return Ok(()),
            _ => "`first` in the first and `second` in this one".to_owned(),
        }
    };
    Err(Error::new(
        span,
        format!("a second `#[piece]` is the second player's, expected {expected}"),
    ))
}

/// The contents of one `#[piece(...)]`.
#[derive(Default)]
pub(super) struct PieceKeys {
    /// The spelling, and then any alias. There is none if it has characters instead.
    pub(super) spellings: Vec<TextArgument>,
    /// The values of `first` and `second`.
    pub(super) characters: [Option<Located<u8>>; 2],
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
    fn parse(list: &MetaList, side: Side) -> Result<Self> {
        let parser = |input: ParseStream<'_>| Self::parse_list(input, parentheses(list), side);
        list.parse_args_with(parser)
    }

    fn parse_list(input: ParseStream<'_>, parentheses: Span, side: Side) -> Result<Self> {
        let mut keys = Self::default();
        let starts_with_key = input.peek(syn::Ident) && !input.peek2(Token![!]);
        let has_characters = gives_characters(input);
        if !has_characters && (input.is_empty() || input.peek2(Token![=])) {
            let span = if input.is_empty() { parentheses } else { input.span() };
            let message = "expected the piece's spelling first, as in `#[piece(\"K\", max = 1)]`";
            return Err(Error::new(span, message));
        }
        if has_characters && !starts_with_key {
            let message = "`first` and `second` stand in place of a spelling, so leave this out";
            return Err(Error::new(input.span(), message));
        }
        if !has_characters {
            keys.spellings.push(text(input)?);
            end_entry(input)?;
        }

        let mut reader = KeyReader::new("key", PIECE_KEYS);
        while !input.is_empty() {
            let given = reader.read(input)?;
            if has_characters && matches!(given.key, PieceKey::Alias | PieceKey::Style) {
                let message = format!("`{}` needs a spelling, which this kind lacks", given.name);
                return Err(Error::new(given.span, message));
            }
            if side == Side::Second && given.key.is_for_both_sides() {
                let name = given.name;
                let message =
                    format!("`{name}` is for both sides, so it belongs in the first `#[piece]`");
                return Err(Error::new(given.span, message));
            }
            keys.read_value(&given, input)?;
            end_entry(input)?;
        }
        Ok(keys)
    }

    fn read_value(&mut self, given: &GivenKey<PieceKey>, input: ParseStream<'_>) -> Result<()> {
        let span = input.span();
        match given.key {
            PieceKey::Character(side) => {
                self.characters[side as usize] = Some(occupant_character(&text(input)?)?);
            }
            PieceKey::Alias => self.spellings.push(text(input)?),
            PieceKey::Style => self.style = Some(text(input)?),
            PieceKey::Min => self.min = Some(Located { value: numbers::count(input)?, span }),
            PieceKey::Max => self.max = Some(numbers::count(input)?),
            PieceKey::Total => self.total = Some(numbers::count(input)?),
            PieceKey::From => self.from = Some(variant_name(input)?),
            PieceKey::On => self.on = Some(text(input)?),
            PieceKey::PerFile => self.per_file = Some(numbers::count(input)?),
            PieceKey::Hand => self.hand = Some(Located { value: Holder::Owner, span: given.span }),
            PieceKey::HandValue => {
                let expected = "expected `hand` alone, or `hand = any`";
                let value = one_of(input, &[("any", Holder::Anyone)], expected)?;
                self.hand = Some(Located { value, span });
            }
        }
        Ok(())
    }
}

/// Whether the list in `input` has the key `first` or `second`, which stand in for a spelling.
fn gives_characters(input: ParseStream<'_>) -> bool {
    let tokens: Vec<TokenTree> = input.cursor().token_stream().into_iter().collect();
    tokens.windows(2).any(|pair| match pair {
        [TokenTree::Ident(name), TokenTree::Punct(equals)] => {
            equals.as_char() == '=' && (name == "first" || name == "second")
        }
        _ => false,
    })
}

/// Reads the value of `from`.
fn variant_name(input: ParseStream<'_>) -> Result<Ident> {
    let span = input.span();
    input.parse().map_err(|_| Error::new(span, "expected the name of a variant, without quotes"))
}
