//! An argument that stands for text: a string literal, or a built-in macro that makes one.
//!
//! A macro gets its arguments unexpanded, so it has to evaluate `concat!`, `stringify!` and `env!`
//! itself.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Lit, Result, Token};

use crate::rust::{ConcatPiece, concat_pieces, string_text};

/// What the text is for. This decides whether `env!` is allowed, and which help is shown when the
/// user passes a constant instead of a literal.
#[derive(Clone, Copy)]
pub enum Role {
    /// The notation of the named type, which has a `const fn parse`.
    ConstParse(&'static str),
    /// The notation of the named type, which has only `FromStr`.
    FromStr(&'static str),
    /// A square of shogi.
    Usi,
    /// The value of `pieces` or `hand`.
    Letters,
    /// The value of any other option, or of a key in a declaration.
    Value,
    /// The path of a file.
    Path,
}

/// The evaluated text of an argument.
pub struct TextArgument {
    /// With the escapes resolved.
    pub value: String,
    /// The literal, or the arguments of the macro that made the text.
    pub span: Span,
    /// The variables that `env!` read, so that a change to one can trigger a rebuild.
    pub variables: Vec<String>,
}

impl TextArgument {
    /// Reads one argument.
    pub fn parse(input: ParseStream<'_>, role: Role) -> Result<Self> {
        let mut text = Self { value: String::new(), span: input.span(), variables: Vec::new() };
        if let Ok(string) = plain_string(input) {
            (text.value, text.span) = string;
        } else if let Some(other) = literal(input) {
            return Err(not_a_string(&other));
        } else {
            text.span = text.push_macro(input, role)?;
        }
        Ok(text)
    }

    /// Appends the value of a macro call, and returns the span of its arguments.
    fn push_macro(&mut self, input: ParseStream<'_>, role: Role) -> Result<Span> {
        let (path, name) = path(input)?;
        if input.parse::<Option<Token![!]>>()?.is_none() {
            return Err(name_instead_of_literal(&path, name.span(), role));
        }
        let (arguments, span) = match input.parse()? {
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                (group.stream(), group.span())
            }
            other => return Err(Error::new(other.span(), "expected the macro's arguments")),
        };
        match (name.to_string().as_str(), role) {
            ("concat", _) => {
                for piece in concat_pieces(arguments) {
                    self.push_piece(piece, role)?;
                }
            }
            ("stringify", _) => self.value.push_str(&arguments.to_string()),
            ("env", Role::Path) => self.push_variable(arguments)?,
            _ => {
                let message = format!(
                    "`{name}!` cannot be evaluated here, expected a string literal, `concat!` or `stringify!`"
                );
                return Err(Error::new(name.span(), message));
            }
        }
        Ok(span)
    }

    /// Appends an argument of `concat!`. Of those that it could not evaluate, only `env!` is no error.
    fn push_piece(&mut self, piece: ConcatPiece, role: Role) -> Result<()> {
        let tokens = match piece {
            ConcatPiece::Text(value, _) => {
                self.value.push_str(&value);
                return Ok(());
            }
            ConcatPiece::Other(tokens) => tokens,
        };
        let parser = |input: ParseStream<'_>| {
            match literal(input) {
                Some(found) if input.is_empty() => return Err(not_a_string(&found)),
                Some(_) => {}
                None => _ = self.push_macro(input, role)?,
            }
            if input.is_empty() { Ok(()) } else { Err(input.error("expected `,`")) }
        };
        parser.parse2(tokens.into_iter().collect())
    }

    /// Appends the value of the environment variable that the arguments of `env!` name.
    fn push_variable(&mut self, arguments: TokenStream) -> Result<()> {
        let first_argument = |input: ParseStream<'_>| {
            let name: syn::LitStr = input.parse()?;
            // `env!` may also be given a message for a missing variable. It is skipped, because
            // the error below takes its place.
            input.parse::<TokenStream>()?;
            Ok(name)
        };
        let literal = first_argument.parse2(arguments)?;
        let name = literal.value();
        let value = std::env::var(&name).map_err(|error| {
            let is_out_dir = name == "OUT_DIR";
            let hint = if is_out_dir {
                "; cargo sets it only for a crate with a build script"
            } else {
                ""
            };
            Error::new(literal.span(), format!("cannot read `{name}`: {error}{hint}"))
        })?;
        self.value.push_str(&value);
        self.variables.push(name);
        Ok(())
    }
}

/// Reads a literal of any type. If there is none, syn leaves the input where it was.
fn literal(input: ParseStream<'_>) -> Option<Lit> {
    input.parse().ok()
}

/// Reads a string literal. If there is none, the input stays where it was.
fn plain_string(input: ParseStream<'_>) -> Result<(String, Span)> {
    input.step(|cursor| {
        if let Some((literal, rest)) = cursor.literal()
            && let Some(value) = string_text(&literal)
        {
            return Ok(((value, literal.span()), rest));
        }
        Err(cursor.error(EXPECTED_STRING))
    })
}

/// Reads a path such as `::core::concat`, and returns its text and its last name.
fn path(input: ParseStream<'_>) -> Result<(String, Ident)> {
    let mut text = String::new();
    loop {
        if input.parse::<Option<Token![::]>>()?.is_some() {
            text += "::";
        }
        let span = input.span();
        let name = Ident::parse_any(input).map_err(|_| Error::new(span, EXPECTED_STRING))?;
        text += &name.to_string();
        if !input.peek(Token![::]) {
            return Ok((text, name));
        }
    }
}

const EXPECTED_STRING: &str = "expected a string literal: text in double quotes";

/// The error for a literal of another type, or a string with a suffix.
fn not_a_string(found: &Lit) -> Error {
    let message = match found {
        Lit::Char(character) => {
            let string = character.value().to_string();
            format!("found a character, expected a string literal\nhelp: write {string:?}")
        }
        // Rust lets a suffix such as `"text"x` reach a macro.
        Lit::Str(string) => {
            format!("found `{}` after the closing quote, expected nothing", string.suffix())
        }
        Lit::ByteStr(_) | Lit::CStr(_) => {
            "expected a string literal\nhelp: remove the prefix before the quote".to_owned()
        }
        _ => EXPECTED_STRING.to_owned(),
    };
    Error::new(found.span(), message)
}

/// The error for a constant or variable, with the help that suits the `role`.
fn name_instead_of_literal(name: &str, span: Span, role: Role) -> Error {
    const IN_QUOTES: &str = "write the text in quotes";
    let help = match role {
        Role::ConstParse(token) => {
            format!("{IN_QUOTES}, or call `{token}::parse({name})`, which is a `const fn`")
        }
        Role::FromStr(position) => {
            format!("{IN_QUOTES}, or use `FromStr` at run time: `{name}.parse::<{position}>()`")
        }
        Role::Usi => {
            format!("{IN_QUOTES}, or call `Sfen::parse_square({name})`, which is a `const fn`")
        }
        Role::Value => IN_QUOTES.to_owned(),
        Role::Letters => "write the letters in quotes, or use `Checks` at run time".to_owned(),
        Role::Path => "write the path in quotes, or build it with `concat!` and `env!`".to_owned(),
    };
    let found = format!(
        "found the name `{name}`, expected a string literal: a macro cannot read a constant or variable"
    );
    Error::new(span, format!("{found}\nhelp: {help}"))
}
