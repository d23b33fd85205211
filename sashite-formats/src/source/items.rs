//! The little that an attribute must know of Rust's syntax: other attributes, and where an item ends.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;

/// A macro cannot resolve a name, so an inner attribute is known by the last word of its path.
const CHECKING_ATTRIBUTES: [&str; 3] = ["check_fen", "check_sfen", "check_feen"];

/// One `#[...]` or `#![...]`, or a doc comment, which reaches a macro as `#[doc = "..."]`.
pub(super) struct Attribute {
    /// What stands between the brackets.
    pub(super) contents: TokenStream,
    /// Itself or, for `cfg_attr`, the attributes that it applies.
    applied: Vec<Applied>,
}

/// An attribute that is written alone or inside `cfg_attr`.
struct Applied {
    name: String,
    /// The condition of each `cfg_attr` around it.
    conditions: Vec<TokenStream>,
}

/// When an item has a checking attribute of its own.
pub(super) enum OwnCheck {
    Always,
    /// When any of these conditions of `cfg` holds. There may be none.
    When(Vec<TokenStream>),
}

impl Attribute {
    fn new(contents: TokenStream) -> Self {
        let tokens: Vec<TokenTree> = contents.clone().into_iter().collect();
        Self { contents, applied: applied_by(&tokens) }
    }

    pub(super) fn is_doc(&self) -> bool {
        self.applied.iter().all(|applied| applied.name == "doc")
    }
}

impl OwnCheck {
    pub(super) fn among(attributes: &[Attribute]) -> Self {
        let applied = attributes.iter().flat_map(|attribute| &attribute.applied);
        let mut any_of = Vec::new();
        for Applied { conditions, .. } in
            applied.filter(|applied| CHECKING_ATTRIBUTES.contains(&applied.name.as_str()))
        {
            if conditions.is_empty() {
                return Self::Always;
            }
            any_of.push(quote!(all(#(#conditions),*)));
        }
        Self::When(any_of)
    }
}

/// The attributes that `contents` applies.
fn applied_by(contents: &[TokenTree]) -> Vec<Applied> {
    let mut name = None;
    for token in contents {
        match token {
            TokenTree::Ident(ident) => name = Some(ident.to_string()),
            _ if is_punct(token, ':') => {}
            // `macro_rules!` puts an invisible group around a `$meta` or a `$path`.
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                return Attribute::new(group.stream()).applied;
            }
            TokenTree::Group(group) if name.as_deref() == Some("cfg_attr") => {
                let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
                let mut arguments = tokens.split(|token| is_punct(token, ','));
                let condition: TokenStream =
                    arguments.next().into_iter().flatten().cloned().collect();
                let mut applied: Vec<Applied> = arguments.flat_map(applied_by).collect();
                applied.iter_mut().for_each(|inner| inner.conditions.push(condition.clone()));
                return applied;
            }
            _ => break,
        }
    }
    name.into_iter().map(|name| Applied { name, conditions: Vec::new() }).collect()
}

/// The attributes that `tokens` starts with, and the tokens after them.
pub(super) fn leading_attributes(mut tokens: &[TokenTree]) -> (Vec<Attribute>, &[TokenTree]) {
    let mut attributes = Vec::new();
    while let Some((attribute, rest)) = leading_attribute(tokens) {
        attributes.push(attribute);
        tokens = rest;
    }
    (attributes, tokens)
}

fn leading_attribute(tokens: &[TokenTree]) -> Option<(Attribute, &[TokenTree])> {
    let after_signs = match tokens {
        [hash, bang, rest @ ..] if is_punct(hash, '#') && is_punct(bang, '!') => rest,
        [hash, rest @ ..] if is_punct(hash, '#') => rest,
        _ => return None,
    };
    let [TokenTree::Group(group), rest @ ..] = after_signs else { return None };
    (group.delimiter() == Delimiter::Bracket).then(|| (Attribute::new(group.stream()), rest))
}

/// The number of tokens in the item that `tokens` starts with, after its attributes.
///
/// An item ends with its body in braces, or with a `;`. In the rows of a user's macro, which may
/// pass an attribute on to the item that it makes, a `,` ends it too.
pub(super) fn item_len(tokens: &[TokenTree]) -> usize {
    // Between `<` and `>`, braces, commas and `=` belong to a generic argument.
    let mut generic_depth = 0_usize;
    let mut in_where_clause = false;
    for (index, token) in tokens.iter().enumerate() {
        let is_last = match token {
            TokenTree::Punct(punct) => match punct.as_char() {
                ';' => true,
                '<' => {
                    generic_depth += 1;
                    false
                }
                '>' if !ends_arrow(tokens, index) => {
                    generic_depth = generic_depth.saturating_sub(1);
                    false
                }
                ',' => generic_depth == 0 && !in_where_clause,
                // The value of a constant may have braces of its own, so only a `;` ends it.
                '=' if generic_depth == 0 && !ends_arrow(tokens, index + 1) => {
                    let semicolon = tokens.iter().position(|token| is_punct(token, ';'));
                    return semicolon.map_or(tokens.len(), |at| at + 1);
                }
                _ => false,
            },
            TokenTree::Group(group) => generic_depth == 0 && group.delimiter() == Delimiter::Brace,
            TokenTree::Ident(ident) => {
                in_where_clause |= ident == "where";
                false
            }
            TokenTree::Literal(_) => false,
        };
        if is_last {
            return index + 1;
        }
    }
    tokens.len()
}

/// Whether the token at `index` is the `>` of `->` or `=>`.
fn ends_arrow(tokens: &[TokenTree], index: usize) -> bool {
    let Some([.., shaft, head]) = tokens.get(..=index) else { return false };
    (is_punct(shaft, '-') || is_punct(shaft, '=')) && is_punct(head, '>')
}

pub(super) fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
