//! Reads the attributes of an item, and those that a `cfg_attr` applies.
//!
//! A macro cannot evaluate the condition of a `cfg_attr`, so that is kept as tokens.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::tokens::{flatten, is_punct};

/// One `#[...]` or `#![...]`, or a doc comment, which reaches a macro as `#[doc = "..."]`.
pub(crate) struct Attribute {
    /// What stands between the brackets.
    pub(crate) contents: TokenStream,
    /// Itself or, for `cfg_attr`, the attributes that it applies.
    pub(crate) applied: Vec<Applied>,
}

/// An attribute that is written alone or inside `cfg_attr`.
#[derive(Clone)]
pub struct Applied {
    /// The last word of its path, since a macro cannot resolve a name.
    pub(crate) name: String,
    /// All of it, from its path on.
    pub tokens: Vec<TokenTree>,
    /// The condition of each `cfg_attr` around it, outermost first.
    pub conditions: Vec<TokenStream>,
}

impl Attribute {
    /// Whether all that it applies is called one of `names`.
    pub(crate) fn is_among(&self, names: &[&str]) -> bool {
        self.applied.iter().all(|applied| names.contains(&&*applied.name))
    }
}

impl Applied {
    /// The attributes that are applied by one with these `contents` between its brackets.
    pub fn all_in(contents: TokenStream) -> Vec<Self> {
        let tokens = flatten(contents);
        let is_in_path =
            |token: &&TokenTree| matches!(token, TokenTree::Ident(_)) || is_punct(token, ':');
        let Some(name) = tokens.iter().take_while(is_in_path).last().map(ToString::to_string)
        else {
            return Vec::new();
        };
        let (true, Some(TokenTree::Group(list))) = (name == "cfg_attr", tokens.last()) else {
            return vec![Self { name, tokens, conditions: Vec::new() }];
        };
        let list: Vec<TokenTree> = list.stream().into_iter().collect();
        let mut arguments =
            list.split(|token| is_punct(token, ',')).map(|tokens| tokens.iter().cloned().collect());
        let condition: TokenStream = arguments.next().unwrap_or_default();
        let mut applied: Vec<Self> = arguments.flat_map(Self::all_in).collect();
        applied.iter_mut().for_each(|inner| inner.conditions.insert(0, condition.clone()));
        applied
    }
}

/// The attributes that `tokens` starts with, and the tokens after them.
pub(crate) fn leading_attributes(mut tokens: &[TokenTree]) -> (Vec<Attribute>, &[TokenTree]) {
    let mut attributes = Vec::new();
    while let Some((contents, rest)) = leading_attribute(tokens) {
        attributes.push(Attribute {
            applied: Applied::all_in(contents.stream()),
            contents: contents.stream(),
        });
        tokens = rest;
    }
    (attributes, tokens)
}

/// The brackets of the attribute that `tokens` starts with, and the tokens after it.
pub(crate) fn leading_attribute(tokens: &[TokenTree]) -> Option<(&Group, &[TokenTree])> {
    let after_signs = match tokens {
        [hash, bang, rest @ ..] if is_punct(hash, '#') && is_punct(bang, '!') => rest,
        [hash, rest @ ..] if is_punct(hash, '#') => rest,
        _ => return None,
    };
    let [TokenTree::Group(group), rest @ ..] = after_signs else { return None };
    (group.delimiter() == Delimiter::Bracket).then_some((group, rest))
}
