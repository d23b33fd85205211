//! The text of a Rust literal.

use proc_macro2::Literal;
use syn::Lit;

/// The text of `literal`, if it is a string in plain quotes that has no escape.
///
/// This is a fast path for the usual string. syn decodes one character at a time, which is slow in
/// a macro, since Cargo builds those without optimisation.
pub fn unescaped_string(literal: &Literal) -> Option<String> {
    let written = literal.to_string();
    let text = written.strip_prefix('"')?.strip_suffix('"')?;
    (!text.contains('\\')).then(|| text.to_owned())
}

/// The text of a string of any kind. Parsers that take bytes are tested with byte strings.
pub(super) fn string_text(literal: &Literal) -> Option<String> {
    unescaped_string(literal).or_else(|| match Lit::new(literal.clone()) {
        Lit::Str(string) => Some(string.value()),
        Lit::ByteStr(bytes) => Some(String::from_utf8_lossy(&bytes.value()).into_owned()),
        Lit::CStr(string) => Some(string.value().to_string_lossy().into_owned()),
        _ => None,
    })
}

/// What `concat!` writes for `literal`, or `None` if it refuses that kind.
pub fn concat_text(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Str(string) => Some(string.value()),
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
