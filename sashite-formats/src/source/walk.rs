//! Finds the strings of Rust code by walking its tokens, so that any syntax may stand around them.

use std::ops::Range;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::extent::element_len;
use super::placeholder::StringUse;
use crate::rust::{
    Applied, Attribute, ConcatPiece, LiteralText, MacroCall, concat_pieces, flatten, is_punct,
    leading_attributes,
};

/// The macros that check their own text or file: those of `sashite`, and those of a declared game.
pub(super) const OWN_MACROS: [&str; 13] = [
    "feen",
    "feen_str",
    "fen",
    "fen_str",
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
pub(super) const CHECKING_ATTRIBUTES: [&str; 3] = ["check_fen", "check_sfen", "check_feen"];
/// `game!` checks the strings of these attributes.
const DECLARING_ATTRIBUTES: [&str; 2] = ["game", "piece"];
/// This stands for an argument of `concat!` that cannot be evaluated.
const GAP: &str = "{}";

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
    /// The checking attributes around it that stand in a `cfg_attr`, and so may answer for it.
    pub inner_checks: Vec<Applied>,
}

/// The strings of an item or a file.
#[derive(Default)]
pub struct FoundStrings {
    /// In the order in which they are written.
    pub(super) strings: Vec<FoundString>,
    /// Each list, such as a tuple or the fields of a struct, as the indices of the strings in each
    /// of its elements. Elements with no string are left out.
    pub(super) lists: Vec<Vec<Range<usize>>>,
}

/// What only the reader of a whole package knows, or needs to hear of. An attribute does without.
pub(super) trait Package {
    /// Whether `call` is to the package's own macro, though that has the name of one of ours.
    fn defines(&self, _call: &MacroCall<'_>) -> bool {
        false
    }

    /// The text that `call` gives as an argument of `concat!`, if that is known.
    fn evaluate(&mut self, _call: &MacroCall<'_>) -> Option<String> {
        None
    }

    fn hear_of_call(&mut self, _call: &MacroCall<'_>) {}

    fn hear_of_docs(&mut self, _attributes: &[Attribute]) {}
}

impl Package for () {}

impl FoundStrings {
    /// The strings that an attribute on `item` answers for.
    pub fn of_item(item: TokenStream) -> Self {
        let tokens = flatten(item);
        let no_package = &mut ();
        let mut search = StringSearch::new(no_package);
        // A second checking attribute on the item itself adds to this one, and does not replace it.
        let (attributes, rest) = leading_attributes(&tokens);
        search.in_item(&attributes, rest);
        search.found
    }

    /// The strings of `code`, but for those that an attribute surely answers for.
    #[cfg(feature = "sources")]
    pub(super) fn of_code(code: TokenStream, package: &mut dyn Package) -> Self {
        let mut search = StringSearch::new(package);
        search.among(&flatten(code), Around::Other);
        search.found
    }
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
            | "unreachable" | "todo" | "unimplemented" => 0,
            "write" | "writeln" | "assert" => 1,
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

struct StringSearch<'p> {
    package: &'p mut dyn Package,
    found: FoundStrings,
    /// Those of [`FoundString::inner_checks`] that stand around the place that is being searched.
    inner_checks: Vec<Applied>,
}

impl<'p> StringSearch<'p> {
    fn new(package: &'p mut dyn Package) -> Self {
        Self { package, found: FoundStrings::default(), inner_checks: Vec::new() }
    }

    fn in_item(&mut self, attributes: &[Attribute], item: &[TokenTree]) {
        self.package.hear_of_docs(attributes);
        for attribute in attributes {
            if !attribute.is_among(&["doc"]) && !attribute.is_among(&DECLARING_ATTRIBUTES) {
                self.among(&flatten(attribute.contents.clone()), Around::Other);
            }
        }
        self.among(item, Around::Other);
    }

    /// Adds the strings among `tokens`, at any depth.
    fn among(&mut self, mut tokens: &[TokenTree], around: Around) {
        let mut behind = Behind::Other;
        let mut comma_count = 0;
        let mut elements = Vec::new();
        let mut element_start = self.found.strings.len();
        while let [first, after_first @ ..] = tokens {
            let call = MacroCall::leading(tokens);
            let string = match (first, &call) {
                (TokenTree::Literal(literal), _) => {
                    LiteralText::of_string(literal).map(|text| (text, literal.span(), after_first))
                }
                (_, Some(call)) if call.name == "concat" => {
                    Some((self.concat_text(call), call.arguments.span(), call.rest))
                }
                _ => None,
            };
            if let Some((text, span, rest)) = string {
                let is_format =
                    [Around::FormatMacro(comma_count), Around::UnknownMacro].contains(&around);
                self.found.strings.push(FoundString {
                    text,
                    span,
                    string_use: if is_format { StringUse::Format } else { StringUse::Other },
                    follows_string: behind == Behind::StringAndComma,
                    is_in_array: around == Around::Array,
                    inner_checks: self.inner_checks.clone(),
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
            let is_after_string = behind == Behind::String && is_comma;
            behind = if is_after_string { Behind::StringAndComma } else { Behind::Other };
            tokens = match (first, call) {
                (TokenTree::Group(group), _) => {
                    let is_array = group.delimiter() == Delimiter::Bracket;
                    let inner = if is_array { Around::Array } else { Around::Other };
                    self.among(&flatten(group.stream()), inner);
                    after_first
                }
                (_, Some(call)) => {
                    self.in_call(&call);
                    call.rest
                }
                _ => self.after_attributes(tokens).unwrap_or(after_first),
            };
        }
        self.end_element(&mut elements, &mut element_start);
        self.end_list(&mut elements, around);
    }

    fn concat_text(&mut self, concat: &MacroCall<'_>) -> LiteralText {
        let mut text = LiteralText::default();
        for piece in concat_pieces(concat.arguments.stream()) {
            match piece {
                ConcatPiece::Text(value, span) => text.push(&value, span),
                ConcatPiece::Other(tokens) => {
                    let value = MacroCall::leading(&tokens).and_then(|call| {
                        self.package.hear_of_call(&call);
                        self.package.evaluate(&call)
                    });
                    text.push(value.as_deref().unwrap_or(GAP), tokens[0].span());
                }
            }
        }
        text
    }

    fn in_call(&mut self, call: &MacroCall<'_>) {
        self.package.hear_of_call(call);
        if !OWN_MACROS.contains(&&*call.name) || self.package.defines(call) {
            self.among(&flatten(call.arguments.stream()), Around::macro_named(&call.name));
        }
    }

    fn end_element(&self, elements: &mut Vec<Range<usize>>, start: &mut usize) {
        let count = self.found.strings.len();
        if *start < count {
            elements.push(*start..count);
            *start = count;
        }
    }

    fn end_list(&mut self, elements: &mut Vec<Range<usize>>, around: Around) {
        let mut list = std::mem::take(elements);
        // In `assert_eq!(king_square("..."), "e1")`, the arguments are no row of a table.
        if matches!(around, Around::FormatMacro(_)) {
            let strings = &self.found.strings;
            let follows_string =
                |index: usize| strings.get(index).is_some_and(|found| found.follows_string);
            list.retain(|element| follows_string(element.start) || follows_string(element.end));
        }
        if list.len() > 1 {
            self.found.lists.push(list);
        }
    }

    /// Searches the attributes that `tokens` starts with, and returns what follows them. If one of
    /// them is a checking attribute, it answers for the whole item whenever it applies.
    fn after_attributes<'t>(&mut self, tokens: &'t [TokenTree]) -> Option<&'t [TokenTree]> {
        let (attributes, rest) = leading_attributes(tokens);
        if attributes.is_empty() {
            return None;
        }
        let applied = attributes.iter().flat_map(|attribute| &attribute.applied);
        let checks = applied.filter(|applied| CHECKING_ATTRIBUTES.contains(&&*applied.name));
        let outer_count = self.inner_checks.len();
        self.inner_checks.extend(checks.cloned());
        let own_checks = &self.inner_checks[outer_count..];
        let is_surely_checked = own_checks.iter().any(|check| check.conditions.is_empty());
        let (item, after) =
            rest.split_at(if own_checks.is_empty() { 0 } else { element_len(rest, &|_, _| false) });

        // Even then the item is searched, since no attribute reads its doc comments or its files.
        let (string_count, list_count) = (self.found.strings.len(), self.found.lists.len());
        self.in_item(&attributes, item);
        self.inner_checks.truncate(outer_count);
        if is_surely_checked {
            self.found.strings.truncate(string_count);
            self.found.lists.truncate(list_count);
        }
        Some(after)
    }
}
