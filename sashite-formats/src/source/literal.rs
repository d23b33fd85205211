//! The text of Rust's literals, and of a `concat!` of them.

use proc_macro2::{Group, Literal, Span, TokenTree};
use syn::Lit;

use super::tokens::{flatten, is_punct, leading_macro_call};

/// Text that was written as one literal or as several.
#[derive(Default)]
pub struct LiteralText {
    /// With the escapes resolved.
    pub value: String,
    /// Where each literal starts in `value`, and where it is written.
    pub(super) parts: Vec<(usize, Span)>,
}

impl LiteralText {
    /// The text of a string of any kind. Parsers that take bytes are tested with byte strings.
    pub(super) fn of_string(literal: &Literal) -> Option<Self> {
        let value = string_text(literal).or_else(|| match Lit::new(literal.clone()) {
            // A macro of the user's may take a string with a suffix.
            Lit::Str(string) => Some(string.value()),
            Lit::ByteStr(bytes) => Some(String::from_utf8_lossy(&bytes.value()).into_owned()),
            Lit::CStr(string) => Some(string.value().to_string_lossy().into_owned()),
            _ => None,
        })?;
        Some(Self { value, parts: vec![(0, literal.span())] })
    }

    /// The text of a `concat!`, with a placeholder for each argument that cannot be evaluated.
    pub(super) fn of_concat(arguments: &Group) -> Self {
        let mut text = Self::default();
        for argument in flatten(arguments.stream()).split(|token| is_punct(token, ',')) {
            text.append(Self::of_argument(argument));
        }
        text
    }

    fn of_argument(argument: &[TokenTree]) -> Self {
        let Some(first) = argument.first() else { return Self::default() };
        // Only the last name of a path such as `std::concat` is looked at.
        let last_three = &argument[argument.len().saturating_sub(3)..];
        let value = match leading_macro_call(last_three) {
            Some((name, inner, _)) if name == "concat" => return Self::of_concat(inner),
            Some((name, inner, _)) if name == "stringify" => Some(inner.stream().to_string()),
            _ => {
                let literal = syn::parse2::<Lit>(argument.iter().cloned().collect());
                literal.ok().as_ref().and_then(concat_text)
            }
        };
        Self { value: value.unwrap_or_else(|| "{}".to_owned()), parts: vec![(0, first.span())] }
    }

    pub(super) fn append(&mut self, other: Self) {
        let offset = self.value.len();
        self.parts.extend(other.parts.into_iter().map(|(start, span)| (offset + start, span)));
        self.value += &other.value;
    }
}

/// The text of `literal`, if it is a string, raw or not, with no suffix.
pub fn string_text(literal: &Literal) -> Option<String> {
    // A fast path for the usual string. syn decodes one character at a time, which is slow in a macro,
    // since Cargo builds those without optimisation.
    let written = literal.to_string();
    let in_quotes = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    if let Some(text) = in_quotes.filter(|text| !text.contains('\\')) {
        return Some(text.to_owned());
    }
    match Lit::new(literal.clone()) {
        Lit::Str(string) if string.suffix().is_empty() => Some(string.value()),
        _ => None,
    }
}

/// What `concat!` writes for `literal`, or `None` if it refuses that kind.
pub fn concat_text(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Str(string) => string_text(&string.token()),
        Lit::Char(character) => Some(character.value().to_string()),
        Lit::Int(integer) => Some(integer.base10_digits().to_owned()),
        Lit::Float(float) => {
            let written = float.token().to_string();
            Some(written.strip_suffix(float.suffix())?.replace('_', ""))
        }
        Lit::Bool(boolean) => Some(boolean.value.to_string()),
        _ => None,
    }
}
