//! The names in a list of `name` and `name = value` entries.
//!
//! A macro's options are such a list, and so are the keys of `#[game]` and `#[piece]`.

use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, Result, Token};

/// One way to write an entry. `K` is the enum of the list's keys.
#[derive(Clone, Copy)]
pub struct KeyForm<K> {
    key: K,
    /// The entry as the help shows it, such as `strict`, `max = 2` or `counters(passes)`. It also
    /// gives the name, and whether `=` and a value follow.
    example: &'static str,
}

impl<K> KeyForm<K> {
    /// The form of `key` that `example` shows.
    pub const fn new(key: K, example: &'static str) -> Self {
        Self { key, example }
    }

    fn name(&self) -> &'static str {
        self.example.split_once([' ', '(']).map_or(self.example, |(name, _)| name)
    }

    fn after_name(&self) -> &'static str {
        &self.example[self.name().len()..]
    }
}

/// A key that the user wrote.
pub struct GivenKey<K> {
    /// Which one it is.
    pub key: K,
    /// How it is written.
    pub name: &'static str,
    /// The span of the name.
    pub span: Span,
}

/// Reads the names of one list, and refuses any that is unknown or repeated.
pub struct KeyReader<'a, K> {
    /// What messages call an entry: "option" or "key".
    noun: &'static str,
    allowed: &'a [KeyForm<K>],
    seen: Vec<&'static str>,
}

impl<'a, K: Copy> KeyReader<'a, K> {
    /// A reader of the `allowed` entries, which messages call `noun`.
    pub fn new(noun: &'static str, allowed: &'a [KeyForm<K>]) -> Self {
        Self { noun, allowed, seen: Vec::new() }
    }

    /// Reads a name, and its `=` if it takes a value. The caller reads the value.
    pub fn read(&mut self, input: ParseStream<'_>) -> Result<GivenKey<K>> {
        let noun = self.noun;
        let ident = Ident::parse_any(input).map_err(|error| {
            self.error(error.span(), format!("expected the name of the next {noun}"))
        })?;
        let span = ident.span();
        let written = ident.to_string();
        let has_value = input.parse::<Option<Token![=]>>()?.is_some();

        let forms = || self.allowed.iter().filter(|form| form.name() == written);
        let Some(form) = forms().find(|form| form.after_name().starts_with(" =") == has_value)
        else {
            let problem = if forms().next().is_none() {
                format!("unknown {noun} `{written}`")
            } else if forms().any(|form| form.after_name().starts_with('(')) {
                format!("the {noun} `{written}` takes a list in parentheses, and no `=`")
            } else if has_value {
                format!("the {noun} `{written}` takes no value")
            } else {
                format!("the {noun} `{written}` needs `=` and a value")
            };
            return Err(self.error(span, problem));
        };

        let name = form.name();
        if self.seen.contains(&name) {
            return Err(self.error(span, format!("the {noun} `{written}` is repeated")));
        }
        self.seen.push(name);
        Ok(GivenKey { key: form.key, name, span })
    }

    /// Whether an entry may be written as `example`.
    pub(super) fn allows(&self, example: &str) -> bool {
        self.allowed.iter().any(|form| form.example == example)
    }

    /// An error whose help lists every allowed entry.
    fn error(&self, span: Span, problem: String) -> Error {
        let noun = self.noun;
        let examples: Vec<String> =
            self.allowed.iter().map(|form| format!("`{}`", form.example)).collect();
        let help = match &examples[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("the {noun}s are {} and {last}", others.join(", "))
            }
            _ => format!("the only {noun} is {}", examples.concat()),
        };
        Error::new(span, format!("{problem}\nhelp: {help}"))
    }
}
