//! Finds the strings of an item by walking its tokens, so that any syntax may stand around them.

use std::fmt::Display;

use proc_macro2::{Delimiter, Literal, Span, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Lit};

use super::items::{Attribute, item_len, leading_attributes};
use crate::text::{Role, TextArgument};

/// The macros that check their own text: those of `sashite`, and those of a declared game.
const OWN_MACROS: [&str; 13] = [
    "feen",
    "feen_str",
    "fen",
    "fen_str",
    "game",
    "include_book",
    "include_feen",
    "include_fen",
    "include_sfen",
    "position",
    "position_str",
    "sfen",
    "sfen_str",
];

/// A string literal, or a `concat!` of literals.
pub(super) struct FoundString {
    pub(super) value: String,
    pub(super) span: Span,
    /// True if only a comma stands between this and the string before it.
    pub(super) follows_string: bool,
}

impl FoundString {
    /// A compile error that points at this string.
    pub(super) fn error(&self, message: impl Display) -> Error {
        Error::new(self.span, message)
    }
}

/// The strings that an attribute on `item` answers for, in the order in which they are written.
pub(super) fn of_item(item: TokenStream) -> Vec<FoundString> {
    let tokens = flatten(item);
    let mut found = Vec::new();
    // A second checking attribute on the item itself adds to this one, and does not replace it.
    let (attributes, rest) = leading_attributes(&tokens);
    search_attributes(&attributes, &mut found);
    search(rest, &mut found);
    found
}

/// What the tokens that were read last are.
#[derive(Clone, Copy)]
enum Behind {
    String,
    StringAndComma,
    Other,
}

/// Adds the strings among `tokens`, at any depth, to `found`.
fn search(mut tokens: &[TokenTree], found: &mut Vec<FoundString>) {
    let mut behind = Behind::Other;
    while let [first, after_first @ ..] = tokens {
        if let Some((value, span, rest)) = leading_string(tokens) {
            let follows_string = matches!(behind, Behind::StringAndComma);
            found.push(FoundString { value, span, follows_string });
            behind = Behind::String;
            tokens = rest;
            continue;
        }
        behind = match (behind, first) {
            (Behind::String, TokenTree::Punct(punct)) if punct.as_char() == ',' => {
                Behind::StringAndComma
            }
            _ => Behind::Other,
        };
        tokens = match first {
            TokenTree::Group(group) => {
                search(&flatten(group.stream()), found);
                after_first
            }
            TokenTree::Punct(punct) if punct.as_char() == '#' => {
                pass_attributes(tokens, found).unwrap_or(after_first)
            }
            TokenTree::Ident(_) => match leading_macro_call(tokens) {
                // A `concat!` that could not be evaluated holds only parts of a text.
                Some((name, rest)) if name == "concat" || OWN_MACROS.contains(&&*name) => rest,
                _ => after_first,
            },
            TokenTree::Punct(_) | TokenTree::Literal(_) => after_first,
        };
    }
}

/// Searches the attributes that `tokens` starts with, and returns what follows them. If one of them
/// is a checking attribute, it answers for the whole item, which is passed over.
fn pass_attributes<'t>(
    tokens: &'t [TokenTree],
    found: &mut Vec<FoundString>,
) -> Option<&'t [TokenTree]> {
    let (attributes, rest) = leading_attributes(tokens);
    if attributes.is_empty() {
        return None;
    }
    if attributes.iter().any(Attribute::is_checking) {
        return Some(&rest[item_len(rest)..]);
    }
    search_attributes(&attributes, found);
    Some(rest)
}

fn search_attributes(attributes: &[Attribute], found: &mut Vec<FoundString>) {
    for attribute in attributes.iter().filter(|attribute| !attribute.is_doc()) {
        search(&flatten(attribute.contents.clone()), found);
    }
}

/// The tokens of `stream`, without the invisible groups that `macro_rules!` puts around what it
/// substitutes. Those would hide that one string follows another.
fn flatten(stream: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in stream {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                tokens.extend(flatten(group.stream()));
            }
            token => tokens.push(token),
        }
    }
    tokens
}

/// The value and the span of the string that `tokens` starts with, and the tokens after it.
fn leading_string(tokens: &[TokenTree]) -> Option<(String, Span, &[TokenTree])> {
    if let [TokenTree::Literal(literal), rest @ ..] = tokens {
        return Some((string_value(literal)?, literal.span(), rest));
    }
    let (_, rest) = leading_macro_call(tokens).filter(|(name, _)| name == "concat")?;
    let call = tokens[..tokens.len() - rest.len()].iter().cloned().collect();
    let parser = |input: ParseStream<'_>| TextArgument::parse(input, Role::Value);
    let text = parser.parse2(call).ok()?;
    Some((text.value, text.span, rest))
}

/// The name of the macro whose call `tokens` starts with, and the tokens after that call.
fn leading_macro_call(tokens: &[TokenTree]) -> Option<(String, &[TokenTree])> {
    match tokens {
        [TokenTree::Ident(name), TokenTree::Punct(bang), TokenTree::Group(_), rest @ ..]
            if bang.as_char() == '!' =>
        {
            Some((name.to_string(), rest))
        }
        _ => None,
    }
}

/// The text of a string of any kind. Parsers that take bytes are tested with byte strings.
fn string_value(literal: &Literal) -> Option<String> {
    let written = literal.to_string();
    match written.as_bytes() {
        // syn decodes one character at a time, which is slow in a macro built without optimisation.
        [b'"', .., b'"'] if !written.contains('\\') => {
            Some(written[1..written.len() - 1].to_owned())
        }
        [b'"' | b'r' | b'b' | b'c', ..] => match Lit::new(literal.clone()) {
            Lit::Str(string) => Some(string.value()),
            Lit::ByteStr(bytes) => String::from_utf8(bytes.value()).ok(),
            Lit::CStr(string) => string.value().into_string().ok(),
            _ => None,
        },
        _ => None,
    }
}
