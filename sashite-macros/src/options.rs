//! The options of `feen!` and `include_feen!`.

use proc_macro2::Ident;
use sashite_syntax::game::Checks;
use sashite_syntax::value::Demands;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result, Token, bracketed, token};

use crate::call;
use crate::text::{Role, Text};

const VALID: &str = "help: the options are `shape = [8, 8]`, `pieces = \"KQRBNP\"`, `hand = \"RBGSNLP\"`, \
                     `strict` and `irregular`";

/// Reads all that follows the text.
pub(crate) fn parse(input: ParseStream<'_>) -> Result<Demands> {
    let (mut checks, mut demands, mut given) = (Checks::NONE, Demands::NONE, Vec::new());
    while !input.is_empty() {
        call::comma(input)?;
        if input.is_empty() {
            break;
        }
        let name =
            Ident::parse_any(input).map_err(|error| invalid(error.span(), "expected an option"))?;
        let option = name.to_string();
        if given.contains(&option) {
            return Err(invalid(name.span(), &format!("the option `{option}` is repeated")));
        }
        checks = apply(checks, &name, &option, input)?;
        demands = checks.demands().map_err(|flaw| Error::new(name.span(), flaw))?;
        given.push(option);
    }
    Ok(demands)
}

fn apply(checks: Checks, name: &Ident, option: &str, input: ParseStream<'_>) -> Result<Checks> {
    let has_value = input.parse::<Option<Token![=]>>()?.is_some();
    let problem = match (option, has_value) {
        ("shape", true) => return Ok(checks.shape(&sizes(input)?)),
        ("pieces", true) => return Ok(checks.pieces(&Text::parse(input, Role::Letters)?.value)),
        ("hand", true) => return Ok(checks.hand(&Text::parse(input, Role::Letters)?.value)),
        ("strict", false) => return Ok(checks.strict()),
        ("irregular", false) => return Ok(checks.irregular()),
        ("shape" | "pieces" | "hand", false) => {
            format!("the option `{option}` needs `=` and a value")
        }
        ("strict" | "irregular", true) => format!("the option `{option}` takes no value"),
        _ => format!("unknown option `{option}`"),
    };
    Err(invalid(name.span(), &problem))
}

fn sizes(input: ParseStream<'_>) -> Result<Vec<usize>> {
    let expected =
        |span| invalid(span, "expected the sizes as integer literals in brackets, outermost first");
    if !input.peek(token::Bracket) {
        return Err(expected(input.span()));
    }
    let list;
    bracketed!(list in input);
    let mut sizes = Vec::new();
    while !list.is_empty() {
        let size: LitInt = list.parse().map_err(|error| expected(error.span()))?;
        if size.base10_digits().starts_with('-') {
            return Err(expected(size.span()));
        }
        // A size too large for the type is past the limit too, and is reported as that.
        sizes.push(size.base10_parse().unwrap_or(usize::MAX));
        if !list.is_empty() {
            list.parse::<Token![,]>().map_err(|error| expected(error.span()))?;
        }
    }
    Ok(sizes)
}

fn invalid(span: proc_macro2::Span, problem: &str) -> Error {
    Error::new(span, format!("{problem}\n{VALID}"))
}
