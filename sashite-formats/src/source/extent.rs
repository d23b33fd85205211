//! Finds where an item, a statement or an element of a list ends.
//!
//! It goes by punctuation and a few keywords, and not by Rust's grammar, because the rows of a user's
//! macro have a grammar of their own.

use proc_macro2::{Delimiter, TokenTree};

use crate::rust::is_punct;

/// These may stand before the keyword of an item.
const QUALIFIERS: [&str; 5] = ["pub", "async", "unsafe", "extern", "default"];
/// Each starts an item that has a header, and then a body or a `;`.
const DECLARATIONS: [&str; 7] = ["fn", "impl", "trait", "mod", "struct", "enum", "union"];
/// Each starts what only a `;` ends, since its value may have braces and commas of its own.
const BINDINGS: [&str; 4] = ["let", "const", "static", "type"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Declaration,
    Binding,
    /// One call in a chain, such as `.case("...")`.
    Method,
    /// An expression, a field, an arm of a `match`, or a row of a macro.
    Other,
}

impl Element {
    fn starting(tokens: &[TokenTree]) -> Self {
        if let [dot, TokenTree::Ident(_), ..] = tokens
            && is_punct(dot, '.')
        {
            return Self::Method;
        }
        let mut element = Self::Other;
        for token in tokens {
            match token {
                TokenTree::Ident(word) if is_among(token, &BINDINGS) => {
                    element = Self::Binding;
                    // `const` is also a qualifier, in `const fn`.
                    if word != "const" {
                        break;
                    }
                }
                _ if is_among(token, &DECLARATIONS) => return Self::Declaration,
                _ if is_among(token, &QUALIFIERS) => {}
                // These are the rest of `pub(crate)` and of `extern "C"`.
                TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => {}
                TokenTree::Literal(_) => {}
                // `const { .. }` is an expression.
                TokenTree::Group(_) => return Self::Other,
                _ => break,
            }
        }
        element
    }
}

/// The number of tokens in the item, statement or element that `tokens` starts with, after its
/// attributes. A macro's row may have no `,` or `;` at its end, so it also ends between two tokens that
/// `may_end_row` allows, unless a sign joins them.
pub(super) fn element_len(
    tokens: &[TokenTree],
    may_end_row: &dyn Fn(&TokenTree, &TokenTree) -> bool,
) -> usize {
    let element = Element::starting(tokens);
    // Between `<` and `>`, and between the bars of a closure, a comma or a brace ends nothing.
    let mut generic_depth = 0_usize;
    let mut is_in_parameters = false;
    for (index, token) in tokens.iter().enumerate() {
        let previous = tokens[..index].last();
        let follows = |sign| previous.is_some_and(|previous| is_punct(previous, sign));
        let next = tokens.get(index + 1);
        let is_enclosed = generic_depth > 0 || is_in_parameters;
        let ends_row = |previous| !are_joined(previous, token) && may_end_row(previous, token);
        if element == Element::Other && !is_enclosed && previous.is_some_and(ends_row) {
            return index;
        }
        match token {
            TokenTree::Punct(punct) => match punct.as_char() {
                ';' => return index + 1,
                ',' if matches!(element, Element::Method | Element::Other) && !is_enclosed => {
                    return index + 1;
                }
                // This is an attribute of the next element.
                '#' if !is_enclosed && next.is_some_and(is_in_square_brackets) => return index,
                // In an expression, `<` compares unless it follows `::`.
                '<' if element == Element::Declaration || generic_depth > 0 || follows(':') => {
                    generic_depth += 1;
                }
                '>' if !follows('-') && !follows('=') => {
                    generic_depth = generic_depth.saturating_sub(1);
                }
                '|' => is_in_parameters = !is_in_parameters && previous.is_none_or(awaits_value),
                _ => {}
            },
            TokenTree::Group(_) if element == Element::Method && !is_enclosed => return index + 1,
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace && !is_enclosed => {
                let goes_on =
                    element == Element::Binding || goes_on_after_braces(&tokens[index + 1..]);
                if !goes_on {
                    return index + 1;
                }
            }
            _ => {}
        }
    }
    tokens.len()
}

/// Whether a row surely goes on from `previous` to `next`, as it does after `=>` and before `.` or `{`.
fn are_joined(previous: &TokenTree, next: &TokenTree) -> bool {
    matches!(previous, TokenTree::Punct(_))
        || ['.', '=', '|', '+', '&', ',', ';'].into_iter().any(|sign| is_punct(next, sign))
        || matches!(next, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
        || is_among(next, &["else", "as"])
}

/// Whether a `|` after `token` opens a closure, as in `run: |a, b|`, and is no operator.
fn awaits_value(token: &TokenTree) -> bool {
    [':', '=', '>', '&'].into_iter().any(|sign| is_punct(token, sign)) || is_among(token, &["move"])
}

/// Whether `rest` belongs to the braces before it, as in `if a {} else {}` and `Case {}.run()`.
fn goes_on_after_braces(rest: &[TokenTree]) -> bool {
    let Some(next) = rest.first() else { return false };
    if is_punct(next, '|') || is_among(next, &["if"]) {
        // This goes on in the pattern `Case {} if a => 1`, but not between two statements.
        let mut ahead = rest.windows(2).take_while(|pair| !is_punct(&pair[0], ';'));
        return ahead.any(|pair| is_punct(&pair[0], '=') && is_punct(&pair[1], '>'));
    }
    ['.', '?', '='].into_iter().any(|sign| is_punct(next, sign))
        || is_among(next, &["else", "in", "as"])
}

fn is_in_square_brackets(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket)
}

fn is_among(token: &TokenTree, words: &[&str]) -> bool {
    matches!(token, TokenTree::Ident(ident) if words.iter().any(|word| ident == word))
}
