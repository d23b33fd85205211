//! The text of Rust's literals, and of a `concat!` of them.

use proc_macro2::{Literal, Span, TokenStream, TokenTree};
use syn::Lit;

use super::tokens::{MacroCall, flatten, is_punct};

/// Text that was written as one literal or as several.
#[derive(Default)]
pub struct LiteralText {
    /// With the escapes resolved.
    pub value: String,
    /// Where each literal starts in `value`, and where it is written.
    pub parts: Vec<(usize, Span)>,
}

impl LiteralText {
    /// The text of a string of any kind. Parsers that take bytes are tested with byte strings.
    pub(crate) fn of_string(literal: &Literal) -> Option<Self> {
        let value = string_text(literal).or_else(|| match Lit::new(literal.clone()) {
            // A macro of the user's may take a string with a suffix.
            Lit::Str(string) => Some(string.value()),
            Lit::ByteStr(bytes) => Some(String::from_utf8_lossy(&bytes.value()).into_owned()),
            Lit::CStr(string) => Some(string.value().to_string_lossy().into_owned()),
            _ => None,
        })?;
        Some(Self { value, parts: vec![(0, literal.span())] })
    }

    /// Appends the literals of `other`.
    #[cfg(feature = "sources")]
    pub(crate) fn append(&mut self, other: Self) {
        let offset = self.value.len();
        self.parts.extend(other.parts.into_iter().map(|(start, span)| (offset + start, span)));
        self.value += &other.value;
    }

    /// Appends `value`, which is written at `span`.
    pub(crate) fn push(&mut self, value: &str, span: Span) {
        self.parts.push((self.value.len(), span));
        self.value += value;
    }
}

/// An argument of `concat!`.
pub(crate) enum ConcatPiece {
    /// What it writes, and where it is.
    Text(String, Span),
    /// One that cannot be evaluated, which has at least one token.
    Other(Vec<TokenTree>),
}

/// The pieces of a `concat!` with these `arguments`, and those of any `concat!` among them.
pub(crate) fn concat_pieces(arguments: TokenStream) -> Vec<ConcatPiece> {
    let mut pieces = Vec::new();
    for argument in flatten(arguments).split(|token| is_punct(token, ',')) {
        let Some(first) = argument.first() else { continue };
        let value = match MacroCall::leading(argument).filter(|call| call.rest.is_empty()) {
            Some(call) if call.name == "concat" => {
                pieces.extend(concat_pieces(call.arguments.stream()));
                continue;
            }
            Some(call) if call.name == "stringify" => Some(call.arguments.stream().to_string()),
            _ => {
                syn::parse2(argument.iter().cloned().collect()).ok().as_ref().and_then(concat_text)
            }
        };
        pieces.push(value.map_or_else(
            || ConcatPiece::Other(argument.to_vec()),
            |value| ConcatPiece::Text(value, first.span()),
        ));
    }
    pieces
}

/// The text of `literal`, if it is a string, raw or not, with no suffix.
pub(crate) fn string_text(literal: &Literal) -> Option<String> {
    // A fast path for the usual string. syn decodes one character at a time, which is slow in a macro,
    // since Cargo builds those without optimisation.
    let written = literal.to_string();
    let in_quotes = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    if let Some(text) = in_quotes.filter(|text| !text.contains('\\')) {
        return Some(text.to_owned());
    }
    match Lit::new(literal.clone()) {
        Lit::Str(string) if string.suffix().is_empty() => Some(string.value()),
        _ => None,
    }
}

/// What `concat!` writes for `literal`, or `None` if it refuses that kind.
fn concat_text(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Str(string) => string_text(&string.token()),
        Lit::Char(character) => Some(character.value().to_string()),
        Lit::Int(integer) => Some(integer.base10_digits().to_owned()),
        Lit::Float(float) => {
            let written = float.token().to_string();
            Some(written.strip_suffix(float.suffix())?.replace('_', ""))
        }
        Lit::Bool(boolean) => Some(boolean.value.to_string()),
        _ => None,
    }
}
