//! Finds the strings of Rust code by walking its tokens, so that any syntax may stand around them.

use std::ops::Range;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::attributes::{Attribute, OwnCheck, leading_attributes};
use super::extent::element_len;
use super::literal::LiteralText;
use super::placeholder::StringUse;
use super::tokens::{flatten, is_punct, leading_macro_call};

/// The macros that check their own text: those of `sashite`, and those of a declared game.
pub(super) const OWN_MACROS: [&str; 14] = [
    "feen",
    "feen_str",
    "fen",
    "fen_str",
    "game",
    "include_book",
    "include_feen",
    "include_fen",
    "include_polyglot",
    "include_sfen",
    "position",
    "position_str",
    "sfen",
    "sfen_str",
];

/// A string literal, or a `concat!` of literals.
pub struct FoundString {
    /// What it says.
    pub text: LiteralText,
    /// The literal, or the arguments of `concat!`.
    pub span: Span,
    pub(super) string_use: StringUse,
    /// True if only a comma stands between this and the string before it.
    pub(super) follows_string: bool,
    /// True if the nearest brackets around it are square ones.
    pub(super) is_in_array: bool,
    /// The conditions of `cfg` under which an inner attribute answers for it.
    pub left_to_inner_when: Vec<TokenStream>,
}

/// The strings of an item or a file.
#[derive(Default)]
pub struct FoundStrings {
    /// In the order in which they are written.
    pub(super) strings: Vec<FoundString>,
    /// Each list, such as a tuple or the fields of a struct, as the indices of the strings in each
    /// of its elements. Elements with no string are left out.
    pub(super) lists: Vec<Vec<Range<usize>>>,
    /// The doc comments of each item, joined by line breaks. They are not collected if this is `None`.
    pub(super) docs: Option<Vec<LiteralText>>,
    /// The conditions of the inner attributes around the place that is being searched.
    left_to_inner_when: Vec<TokenStream>,
}

/// What stands around the tokens that are being searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Around {
    Array,
    /// A macro whose argument at this index is a format.
    FormatMacro(usize),
    /// A macro of the user's, which may pass any argument on as a format.
    UnknownMacro,
    Other,
}

impl Around {
    fn macro_named(name: &str) -> Self {
        let format_at = match name.strip_prefix("debug_").unwrap_or(name) {
            "format" | "format_args" | "print" | "println" | "eprint" | "eprintln" | "panic"
            | "unreachable" | "todo" | "unimplemented" | "trace" | "debug" | "info" | "warn"
            | "error" | "anyhow" | "bail" | "formatdoc" => 0,
            "write" | "writeln" | "assert" | "ensure" | "writedoc" => 1,
            "assert_eq" | "assert_ne" => 2,
            "vec" | "matches" | "dbg" => return Self::Other,
            _ => return Self::UnknownMacro,
        };
        Self::FormatMacro(format_at)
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
    /// The strings that an attribute on `item` answers for.
    pub fn of_item(item: TokenStream) -> Self {
        let tokens = flatten(item);
        let mut found = Self::default();
        // A second checking attribute on the item itself adds to this one, and does not replace it.
        let (attributes, rest) = leading_attributes(&tokens);
        found.search_item(&attributes, rest);
        found
    }

    /// The doc comments of a file, and those of its strings that no attribute answers for.
    #[cfg(feature = "sources")]
    pub(super) fn of_file(file: TokenStream) -> Self {
        let mut found = Self { docs: Some(Vec::new()), ..Self::default() };
        found.search(&flatten(file), Around::Other);
        found
    }

    fn search_item(&mut self, attributes: &[Attribute], item: &[TokenTree]) {
        if let Some(docs) = &mut self.docs {
            docs.push(Self::doc_text(attributes));
        }
        for attribute in attributes.iter().filter(|attribute| !attribute.is_doc()) {
            self.search(&flatten(attribute.contents.clone()), Around::Other);
        }
        self.search(item, Around::Other);
    }

    fn doc_text(attributes: &[Attribute]) -> LiteralText {
        let mut lines = Self::default();
        for attribute in attributes.iter().filter(|attribute| attribute.is_doc()) {
            lines.search(&flatten(attribute.contents.clone()), Around::Other);
        }
        let mut text = LiteralText::default();
        for line in lines.strings {
            text.append(line.text);
            text.value.push('\n');
        }
        text
    }

    /// Adds the strings among `tokens`, at any depth.
    fn search(&mut self, mut tokens: &[TokenTree], around: Around) {
        let mut behind = Behind::Other;
        let mut comma_count = 0;
        let mut elements = Vec::new();
        let mut element_start = self.strings.len();
        while let [first, after_first @ ..] = tokens {
            if let Some((mut string, rest)) = leading_string(tokens) {
                if around == Around::FormatMacro(comma_count) || around == Around::UnknownMacro {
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
                self.end_list(&mut elements, around);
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
        self.end_list(&mut elements, around);
    }

    fn end_element(&self, elements: &mut Vec<Range<usize>>, start: &mut usize) {
        if *start < self.strings.len() {
            elements.push(*start..self.strings.len());
            *start = self.strings.len();
        }
    }

    fn end_list(&mut self, elements: &mut Vec<Range<usize>>, around: Around) {
        let mut list = std::mem::take(elements);
        // In `assert_eq!(king_square("..."), "e1")`, the arguments are no row of a table.
        if matches!(around, Around::FormatMacro(_)) {
            let follows_string = |index| {
                self.strings.get(index).is_some_and(|found: &FoundString| found.follows_string)
            };
            list.retain(|element| follows_string(element.start) || follows_string(element.end));
        }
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
                    self.search(&flatten(arguments.stream()), Around::macro_named(&name));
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
        let own_check = OwnCheck::among(&attributes);
        let (item, after) = rest.split_at(if own_check.is_never() { 0 } else { element_len(rest) });
        if let Some(docs) = &mut self.docs
            && !own_check.is_never()
        {
            // No attribute checks a doc comment, so those are not left to it.
            let mut inside = Self { docs: Some(Vec::new()), ..Self::default() };
            inside.search_item(&attributes, item);
            docs.extend(inside.docs.into_iter().flatten());
        } else if let OwnCheck::When(conditions) = own_check {
            let outer_count = self.left_to_inner_when.len();
            self.left_to_inner_when.extend(conditions);
            self.search_item(&attributes, item);
            self.left_to_inner_when.truncate(outer_count);
        }
        Some(after)
    }
}

/// The string that `tokens` starts with, and the tokens after it.
fn leading_string(tokens: &[TokenTree]) -> Option<(FoundString, &[TokenTree])> {
    let (text, span, rest) = match tokens {
        [TokenTree::Literal(literal), rest @ ..] => {
            (LiteralText::of_string(literal)?, literal.span(), rest)
        }
        _ => {
            let (_, arguments, rest) =
                leading_macro_call(tokens).filter(|(name, ..)| name == "concat")?;
            (LiteralText::of_concat(arguments), arguments.span(), rest)
        }
    };
    let string = FoundString {
        text,
        span,
        string_use: StringUse::Other,
        follows_string: false,
        is_in_array: false,
        left_to_inner_when: Vec::new(),
    };
    Some((string, rest))
}
