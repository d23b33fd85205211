//! The keys of `#[game]` and `#[piece]`, each with its span. Nothing here knows of another key.

use proc_macro2::{Group, Ident, Span};
use sashite_syntax::value::{Dialect, Holder};
use syn::parse::{ParseStream, Parser};
use syn::{Error, LitInt, Result, Token};

use crate::options::{self, Allowed};
use crate::text::{Role, Text};

const GAME: Allowed<'_> =
    &["shape = [10, 9]", "widths = [6, 7, 6]", "styles = \"X\"", "notation = fen"];
const PIECE: Allowed<'_> = &[
    "alias = \"E\"",
    "style = \"W\"",
    "min = 1",
    "max = 2",
    "total = 4",
    "from = Pawn",
    "on = \"a1-i8 e9\"",
    "per_file = 1",
    "hand",
    "hand = any",
];
const OF_BOTH_SIDES: [&str; 4] = ["alias", "style", "total", "from"];

#[derive(Default)]
pub(super) struct GameKeys {
    pub(super) shape: Option<(Vec<usize>, Span)>,
    pub(super) widths: Option<(Vec<usize>, Span)>,
    pub(super) styles: Option<Text>,
    /// `None` for FEEN.
    pub(super) dialect: Option<(&'static Dialect, Span)>,
}

impl GameKeys {
    pub(super) fn parse(group: &Group) -> Result<Self> {
        let (mut keys, mut given) = (Self::default(), Vec::new());
        let parse = |input: ParseStream<'_>| {
            while !input.is_empty() {
                let (name, _) = options::key(input, "key", GAME, &mut given)?;
                // `input.span()` would be only the opening bracket of a list.
                let value = input.cursor().token_tree();
                let span = value.map_or(input.span(), |(value, _)| value.span());
                match name {
                    "shape" => keys.shape = Some((options::sizes(input)?, span)),
                    "widths" => keys.widths = Some((options::sizes(input)?, span)),
                    "styles" => keys.styles = Some(Text::parse(input, Role::Value)?),
                    _ => keys.dialect = dialect(input)?.map(|dialect| (dialect, span)),
                }
                if !input.is_empty() {
                    comma(input)?;
                }
            }
            Ok(())
        };
        parse.parse2(group.stream())?;
        Ok(keys)
    }
}

fn comma(input: ParseStream<'_>) -> Result<()> {
    let comma = input.parse::<Token![,]>();
    comma.map(drop).map_err(|error| Error::new(error.span(), "expected `,` before the next key"))
}

fn number(input: ParseStream<'_>) -> Result<u32> {
    let span = input.span();
    input.parse::<LitInt>().and_then(|number| number.base10_parse()).map_err(|_| {
        Error::new(span, format!("expected an integer literal from 0 to {}", u32::MAX))
    })
}

fn dialect(input: ParseStream<'_>) -> Result<Option<&'static Dialect>> {
    let span = input.span();
    match input.parse::<Ident>().map(|name| name.to_string()).as_deref() {
        Ok("feen") => Ok(None),
        Ok("fen") => Ok(Some(&Dialect::FEN)),
        Ok("sfen") => Ok(Some(&Dialect::SFEN)),
        _ => Err(Error::new(span, "expected `feen`, `fen` or `sfen`, without quotes")),
    }
}

#[derive(Default)]
pub(super) struct PieceKeys {
    /// The spelling, and then any alias.
    pub(super) spellings: Vec<Text>,
    pub(super) style: Option<Text>,
    pub(super) min: Option<(u32, Span)>,
    pub(super) max: Option<u32>,
    pub(super) total: Option<u32>,
    pub(super) from: Option<Ident>,
    pub(super) on: Option<Text>,
    pub(super) per_file: Option<u32>,
    pub(super) hand: Option<(Holder, Span)>,
}

impl PieceKeys {
    pub(super) fn parse(group: &Group, second: bool) -> Result<Self> {
        let (mut keys, mut given) = (Self::default(), Vec::new());
        let parse = |input: ParseStream<'_>| {
            if input.is_empty() || input.peek2(Token![=]) {
                return Err(Error::new(
                    if input.is_empty() { group.span() } else { input.span() },
                    "expected the piece's spelling first, as in `#[piece(\"K\", max = 1)]`",
                ));
            }
            keys.spellings.push(Text::parse(input, Role::Value)?);
            while !input.is_empty() {
                comma(input)?;
                if input.is_empty() {
                    break;
                }
                let (name, span) = options::key(input, "key", PIECE, &mut given)?;
                if second && OF_BOTH_SIDES.contains(&name) {
                    let message = format!(
                        "`{name}` is for both sides, so it belongs in the first `#[piece]`"
                    );
                    return Err(Error::new(span, message));
                }
                keys.read(name, span, input)?;
            }
            Ok(())
        };
        parse.parse2(group.stream())?;
        Ok(keys)
    }

    fn read(&mut self, name: &str, key: Span, input: ParseStream<'_>) -> Result<()> {
        let span = input.span();
        let (text, number) = (|| Text::parse(input, Role::Value), || number(input));
        match name {
            "alias" => self.spellings.push(text()?),
            "style" => self.style = Some(text()?),
            "min" => self.min = Some((number()?, span)),
            "max" => self.max = Some(number()?),
            "total" => self.total = Some(number()?),
            "from" => {
                self.from = Some(input.parse().map_err(|_| {
                    Error::new(span, "expected the name of a variant, without quotes")
                })?)
            }
            "on" => self.on = Some(text()?),
            "per_file" => self.per_file = Some(number()?),
            _ if input.is_empty() || input.peek(Token![,]) => {
                self.hand = Some((Holder::Owner, key))
            }
            _ if input.parse::<Ident>().is_ok_and(|value| value == "any") => {
                self.hand = Some((Holder::Anyone, span))
            }
            _ => return Err(Error::new(span, "expected `hand` alone, or `hand = any`")),
        }
        Ok(())
    }
}
