//! The little that an attribute must know of Rust's syntax: other attributes, and where an item ends.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A macro cannot resolve a name, so an inner attribute is known by the last word of its path.
const CHECKING_ATTRIBUTES: [&str; 3] = ["check_fen", "check_sfen", "check_feen"];

/// One `#[...]` or `#![...]`, or a doc comment, which reaches a macro as `#[doc = "..."]`.
pub(super) struct Attribute {
    /// What stands between the brackets.
    pub(super) contents: TokenStream,
    /// Its name or, for `cfg_attr`, the names of the attributes that it applies.
    names: Vec<String>,
}

impl Attribute {
    fn new(contents: TokenStream) -> Self {
        let tokens: Vec<TokenTree> = contents.clone().into_iter().collect();
        Self { contents, names: names_in(&tokens) }
    }

    pub(super) fn is_checking(&self) -> bool {
        self.names.iter().any(|name| CHECKING_ATTRIBUTES.contains(&name.as_str()))
    }

    pub(super) fn is_doc(&self) -> bool {
        self.names == ["doc"]
    }
}

/// The names of the attributes that `contents` applies, whatever the condition of a `cfg_attr`.
fn names_in(contents: &[TokenTree]) -> Vec<String> {
    let mut name = None;
    for token in contents {
        match token {
            TokenTree::Ident(ident) => name = Some(ident.to_string()),
            _ if is_punct(token, ':') => {}
            // `macro_rules!` puts an invisible group around a `$meta` or a `$path`.
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                return Attribute::new(group.stream()).names;
            }
            TokenTree::Group(group) if name.as_deref() == Some("cfg_attr") => {
                let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
                let after_condition = arguments.split(|token| is_punct(token, ',')).skip(1);
                return after_condition.flat_map(names_in).collect();
            }
            _ => break,
        }
    }
    name.into_iter().collect()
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

fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
