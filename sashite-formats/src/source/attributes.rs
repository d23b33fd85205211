//! Reads the attributes of an item.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;

use super::tokens::is_punct;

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
    pub(super) fn is_never(&self) -> bool {
        matches!(self, Self::When(conditions) if conditions.is_empty())
    }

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
