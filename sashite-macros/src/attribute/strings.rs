//! Finds the strings of an item by walking its tokens, so that any syntax may stand around them.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};
use quote::quote;
use sashite_formats::source::StringUse;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Lit};

use super::items::{Attribute, OwnCheck, is_punct, item_len, leading_attributes};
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
    span: Span,
    pub(super) string_use: StringUse,
    /// True if only a comma stands between this and the string before it.
    pub(super) follows_string: bool,
    /// True if the nearest brackets around it are square ones.
    pub(super) is_in_array: bool,
    /// The conditions of `cfg` under which an inner attribute answers for it.
    left_to_inner_when: Vec<TokenStream>,
}

impl FoundString {
    /// A compile error that points at this string.
    ///
    /// A macro cannot tell whether an inner `cfg_attr` applies, so the compiler is left to decide.
    pub(super) fn error(&self, message: &str) -> TokenStream {
        let error = Error::new(self.span, message).into_compile_error();
        match &self.left_to_inner_when[..] {
            [] => error,
            conditions => quote!(#[cfg(not(any(#(#conditions),*)))] #error),
        }
    }
}

/// The strings that an attribute answers for.
#[derive(Default)]
pub(super) struct FoundStrings {
    /// In the order in which they are written.
    pub(super) strings: Vec<FoundString>,
    /// Each list, such as a tuple or the fields of a struct, as the indices of the strings in each
    /// of its elements. Elements with no string are left out.
    pub(super) lists: Vec<Vec<Range<usize>>>,
    /// The conditions of the inner attributes around the place that is being searched.
    left_to_inner_when: Vec<TokenStream>,
}

/// The strings that an attribute on `item` answers for.
pub(super) fn of_item(item: TokenStream) -> FoundStrings {
    let tokens = flatten(item);
    let mut found = FoundStrings::default();
    // A second checking attribute on the item itself adds to this one, and does not replace it.
    let (attributes, rest) = leading_attributes(&tokens);
    found.search_item(&attributes, rest);
    found
}

/// What stands around the tokens that are being searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Around {
    Array,
    /// A macro whose argument at this index is a format.
    FormatMacro(usize),
    Other,
}

impl Around {
    fn macro_named(name: &str) -> Option<Self> {
        let format_at = match name.strip_prefix("debug_").unwrap_or(name) {
            "format" | "format_args" | "print" | "println" | "eprint" | "eprintln" | "panic"
            | "unreachable" | "todo" | "unimplemented" | "trace" | "debug" | "info" | "warn"
            | "error" | "anyhow" | "bail" | "formatdoc" => 0,
            "write" | "writeln" | "assert" | "ensure" | "writedoc" => 1,
            "assert_eq" | "assert_ne" => 2,
            _ => return None,
        };
        Some(Self::FormatMacro(format_at))
    }
}

/// What the tokens that were read last are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Behind {
    String,
    StringAndComma,
    Other,
}

impl FoundStrings {
    fn search_item(&mut self, attributes: &[Attribute], item: &[TokenTree]) {
        for attribute in attributes.iter().filter(|attribute| !attribute.is_doc()) {
            self.search(&flatten(attribute.contents.clone()), Around::Other);
        }
        self.search(item, Around::Other);
    }

    /// Adds the strings among `tokens`, at any depth.
    fn search(&mut self, mut tokens: &[TokenTree], around: Around) {
        let mut behind = Behind::Other;
        let mut comma_count = 0;
        let mut elements = Vec::new();
        let mut element_start = self.strings.len();
        while let [first, after_first @ ..] = tokens {
            if let Some((mut string, rest)) = leading_string(tokens) {
                if around == Around::FormatMacro(comma_count) {
                    string.string_use = StringUse::Format;
                }
                self.strings.push(FoundString {
                    follows_string: behind == Behind::StringAndComma,
                    is_in_array: around == Around::Array,
                    left_to_inner_when: self.left_to_inner_when.clone(),
                    ..string
                });
                behind = Behind::String;
                tokens = rest;
                continue;
            }
            let is_comma = is_punct(first, ',');
            let is_semicolon = is_punct(first, ';');
            if is_comma || is_semicolon {
                self.end_element(&mut elements, &mut element_start);
            }
            if is_semicolon {
                self.end_list(&mut elements);
            }
            comma_count += usize::from(is_comma);
            behind = if behind == Behind::String && is_comma {
                Behind::StringAndComma
            } else {
                Behind::Other
            };
            tokens = self.search_first(tokens).unwrap_or(after_first);
        }
        self.end_element(&mut elements, &mut element_start);
        self.end_list(&mut elements);
    }

    fn end_element(&self, elements: &mut Vec<Range<usize>>, start: &mut usize) {
        if *start < self.strings.len() {
            elements.push(*start..self.strings.len());
            *start = self.strings.len();
        }
    }

    fn end_list(&mut self, elements: &mut Vec<Range<usize>>) {
        let list = std::mem::take(elements);
        if list.len() > 1 {
            self.lists.push(list);
        }
    }

    /// Searches the group, macro call or attributes that `tokens` starts with, and returns what
    /// follows. The result is `None` for any other token.
    fn search_first<'t>(&mut self, tokens: &'t [TokenTree]) -> Option<&'t [TokenTree]> {
        match tokens {
            [TokenTree::Group(group), rest @ ..] => {
                let is_array = group.delimiter() == Delimiter::Bracket;
                self.search(
                    &flatten(group.stream()),
                    if is_array { Around::Array } else { Around::Other },
                );
                Some(rest)
            }
            [TokenTree::Ident(_), ..] => {
                let (name, arguments, rest) = leading_macro_call(tokens)?;
                if !OWN_MACROS.contains(&&*name) {
                    self.search(&flatten(arguments.stream()), Around::macro_named(&name)?);
                }
                Some(rest)
            }
            _ => self.search_attributes(tokens),
        }
    }

    /// Searches the attributes that `tokens` starts with, and returns what follows them. If one of
    /// them is a checking attribute, it answers for the whole item whenever it applies.
    fn search_attributes<'t>(&mut self, tokens: &'t [TokenTree]) -> Option<&'t [TokenTree]> {
        let (attributes, rest) = leading_attributes(tokens);
        if attributes.is_empty() {
            return None;
        }
        let OwnCheck::When(conditions) = OwnCheck::among(&attributes) else {
            return Some(&rest[item_len(rest)..]);
        };
        let (item, after) = rest.split_at(if conditions.is_empty() { 0 } else { item_len(rest) });
        let outer_count = self.left_to_inner_when.len();
        self.left_to_inner_when.extend(conditions);
        self.search_item(&attributes, item);
        self.left_to_inner_when.truncate(outer_count);
        Some(after)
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

/// The string that `tokens` starts with, and the tokens after it.
fn leading_string(tokens: &[TokenTree]) -> Option<(FoundString, &[TokenTree])> {
    let (value, span, rest) = match tokens {
        [TokenTree::Literal(literal), rest @ ..] => (string_value(literal)?, literal.span(), rest),
        _ => {
            let (_, arguments, rest) =
                leading_macro_call(tokens).filter(|(name, ..)| name == "concat")?;
            (concatenated(arguments), arguments.span(), rest)
        }
    };
    let string = FoundString {
        value,
        span,
        string_use: StringUse::Other,
        follows_string: false,
        is_in_array: false,
        left_to_inner_when: Vec::new(),
    };
    Some((string, rest))
}

/// The text of a `concat!`, with a placeholder for each argument that a macro cannot evaluate.
fn concatenated(arguments: &Group) -> String {
    let tokens = flatten(arguments.stream());
    let evaluate = |argument: &[TokenTree]| {
        let parser = |input: ParseStream<'_>| TextArgument::parse(input, Role::Value);
        let text = parser.parse2(quote!(concat!(#(#argument)*)));
        text.map_or_else(|_| "{}".to_owned(), |text| text.value)
    };
    tokens.split(|token| is_punct(token, ',')).map(evaluate).collect()
}

/// The name and the arguments of the macro whose call `tokens` starts with, and the tokens after it.
fn leading_macro_call(tokens: &[TokenTree]) -> Option<(String, &Group, &[TokenTree])> {
    match tokens {
        [TokenTree::Ident(name), bang, TokenTree::Group(arguments), rest @ ..]
            if is_punct(bang, '!') =>
        {
            Some((name.to_string(), arguments, rest))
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
            Lit::ByteStr(bytes) => Some(String::from_utf8_lossy(&bytes.value()).into_owned()),
            Lit::CStr(string) => Some(string.value().to_string_lossy().into_owned()),
            _ => None,
        },
        _ => None,
    }
}
