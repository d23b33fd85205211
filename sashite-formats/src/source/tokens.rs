//! Small questions about Rust's tokens.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

pub(super) fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

/// The tokens of `stream`, without the invisible groups that `macro_rules!` puts around what it
/// substitutes. Those would hide that one string follows another.
pub(super) fn flatten(stream: TokenStream) -> Vec<TokenTree> {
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

/// The name and the arguments of the macro whose call `tokens` starts with, and the tokens after it.
pub(super) fn leading_macro_call(tokens: &[TokenTree]) -> Option<(String, &Group, &[TokenTree])> {
    match tokens {
        [TokenTree::Ident(name), bang, TokenTree::Group(arguments), rest @ ..]
            if is_punct(bang, '!') =>
        {
            Some((name.to_string(), arguments, rest))
        }
        _ => None,
    }
}
