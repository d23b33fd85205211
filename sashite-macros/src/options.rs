//! The options that follow a macro's text or path.

use proc_macro2::{Ident, Span};
use sashite_syntax::check::RawFeenOptions;
use sashite_syntax::value::{FeenOptions, GameOptions};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, bracketed, token};

use crate::call;
use crate::text::{Role, Text};

/// Options as the help shows them. Those that take a value have an example of one.
pub(crate) type Allowed<'a> = &'a [&'static str];

pub(crate) const FEEN: Allowed<'_> =
    &["shape = [8, 8]", "pieces = \"KQRBNP\"", "hand = \"RBGSNLP\"", "strict", "irregular"];
pub(crate) const FEN: Allowed<'_> = &["legal", "chess960"];
pub(crate) const SFEN: Allowed<'_> = &["legal"];
pub(crate) const GAME: Allowed<'_> = &["partial"];

pub(crate) struct Options {
    pub(crate) feen: FeenOptions,
    pub(crate) game: GameOptions,
    pub(crate) plies: bool,
    pub(crate) column: Option<String>,
    pub(crate) moves: Option<String>,
}

/// Reads all that follows the text.
pub(crate) fn parse(input: ParseStream<'_>, allowed: Allowed<'_>) -> Result<Options> {
    let mut options = Options {
        feen: FeenOptions::NONE,
        game: GameOptions::NONE,
        plies: false,
        column: None,
        moves: None,
    };
    let (mut checks, mut given) = (RawFeenOptions::NONE, Vec::new());
    while !input.is_empty() {
        call::comma(input)?;
        if input.is_empty() {
            break;
        }
        let (name, span) = key(input, "option", allowed, &mut given)?;
        let text = || Text::parse(input, Role::Value).map(|text| text.value);
        match name {
            "shape" => checks = checks.shape(&sizes(input)?),
            "pieces" => checks = checks.pieces(&Text::parse(input, Role::Letters)?.value),
            "hand" => checks = checks.hand(&Text::parse(input, Role::Letters)?.value),
            "strict" => checks = checks.strict(),
            "irregular" => checks = checks.irregular(),
            "legal" => options.game.legal = true,
            "chess960" => options.game.chess960 = true,
            "partial" => options.game.partial = true,
            "plies" => options.plies = true,
            "column" => options.column = Some(text()?),
            _ => options.moves = Some(text()?),
        }
        options.feen = checks.validate().map_err(|flaw| Error::new(span, flaw))?;
    }
    Ok(options)
}

/// Reads the name of one of `allowed` that has not been `given`, and its `=` if it takes a value.
pub(crate) fn key(
    input: ParseStream<'_>,
    noun: &str,
    allowed: Allowed<'_>,
    given: &mut Vec<&'static str>,
) -> Result<(&'static str, Span)> {
    let refuse = |span, problem: String| {
        let list: Vec<String> = allowed.iter().map(|example| format!("`{example}`")).collect();
        let help = match &list[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("the {noun}s are {} and {last}", others.join(", "))
            }
            _ => format!("the only {noun} is {}", list.concat()),
        };
        Error::new(span, format!("{problem}\nhelp: {help}"))
    };
    let ident = Ident::parse_any(input)
        .map_err(|error| refuse(error.span(), format!("expected the name of the next {noun}")))?;
    let (written, has_value) = (ident.to_string(), input.parse::<Option<Token![=]>>()?.is_some());
    let forms = allowed.iter().map(|example| {
        example.split_once(" =").map_or((*example, false), |(name, _)| (name, true))
    });
    let mut forms = forms.filter(|(name, _)| *name == written);
    let problem =
        match (forms.clone().find(|(_, takes_value)| *takes_value == has_value), forms.next()) {
            (Some((name, _)), _) if !given.contains(&name) => {
                given.push(name);
                return Ok((name, ident.span()));
            }
            (Some(_), _) => format!("the {noun} `{written}` is repeated"),
            (None, Some(_)) if has_value => format!("the {noun} `{written}` takes no value"),
            (None, Some(_)) => format!("the {noun} `{written}` needs `=` and a value"),
            (None, None) => format!("unknown {noun} `{written}`"),
        };
    Err(refuse(ident.span(), problem))
}

pub(crate) fn sizes(input: ParseStream<'_>) -> Result<Vec<usize>> {
    let expected = |span| {
        Error::new(span, "expected the sizes as integer literals in brackets, such as `[8, 8]`")
    };
    if !input.peek(token::Bracket) {
        return Err(expected(input.span()));
    }
    let list;
    bracketed!(list in input);
    let mut sizes = Vec::new();
    while !list.is_empty() {
        let size: LitInt = list.parse().map_err(|error| expected(error.span()))?;
        if size.base10_digits().starts_with('-') {
            return Err(expected(size.span()));
        }
        // A size too large for the type is past the limit too, and is reported as that.
        sizes.push(size.base10_parse().unwrap_or(usize::MAX));
        if !list.is_empty() {
            list.parse::<Token![,]>().map_err(|error| expected(error.span()))?;
        }
    }
    Ok(sizes)
}
