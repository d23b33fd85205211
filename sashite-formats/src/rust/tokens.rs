//! Small questions about Rust's tokens.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

pub(crate) fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

/// The tokens of `stream`, without the invisible groups that `macro_rules!` puts around what it
/// substitutes. Those would hide that one string follows another.
pub(crate) fn flatten(stream: TokenStream) -> Vec<TokenTree> {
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

/// The call of a macro, such as `sashite::fen!("...")`.
pub(crate) struct MacroCall<'t> {
    /// The last word of its path.
    pub(crate) name: String,
    #[cfg_attr(not(feature = "sources"), expect(dead_code, reason = "only `Sources` asks"))]
    pub(crate) path: &'t [TokenTree],
    pub(crate) arguments: &'t Group,
    /// The tokens after it.
    pub(crate) rest: &'t [TokenTree],
}

impl<'t> MacroCall<'t> {
    /// The call that `tokens` starts with.
    pub(crate) fn leading(tokens: &'t [TokenTree]) -> Option<Self> {
        let mut from_name = tokens;
        while let [TokenTree::Ident(_), first, second, rest @ ..] | [first, second, rest @ ..] =
            from_name
            && is_punct(first, ':')
            && is_punct(second, ':')
        {
            from_name = rest;
        }
        match from_name {
            [TokenTree::Ident(name), bang, TokenTree::Group(arguments), rest @ ..]
                if is_punct(bang, '!') =>
            {
                let path = &tokens[..=tokens.len() - from_name.len()];
                Some(Self { name: name.to_string(), path, arguments, rest })
            }
            _ => None,
        }
    }
}
