//! `snn!`, `sin!`, `epin!`, `gan!`, `cell!` and `usi!`.
//!
//! They expand to the path of a constant, since a path is both an expression and a pattern.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote_spanned;
use sashite_syntax::error::ParseError;
use sashite_syntax::game::SHOGI;
use sashite_syntax::value::{Actor, Coordinate, Piece, Style, StyleName, code};
use syn::Result;
use syn::parse::ParseStream;

use crate::call::Call;
use crate::text::Role;

pub(crate) fn snn(input: ParseStream<'_>) -> Result<TokenStream> {
    expand(input, "StyleName", |text| Ok(code::name_code(StyleName::parse(text)?).into()))
}

pub(crate) fn sin(input: ParseStream<'_>) -> Result<TokenStream> {
    expand(input, "Style", |text| Ok(vec![code::style_code(Style::parse(text)?).into()]))
}

pub(crate) fn epin(input: ParseStream<'_>) -> Result<TokenStream> {
    expand(input, "Piece", |text| Ok(vec![code::piece_code(Piece::parse(text)?).into()]))
}

pub(crate) fn gan(input: ParseStream<'_>) -> Result<TokenStream> {
    expand(input, "Actor", |text| {
        let actor = Actor::parse(text)?;
        let [a, b, c, d] = code::name_code(actor.style_name());
        Ok(vec![a, b, c, d, code::piece_code(actor.piece()).into()])
    })
}

pub(crate) fn cell(input: ParseStream<'_>) -> Result<TokenStream> {
    expand(input, "Coordinate", |text| {
        Ok(vec![code::coordinate_code(Coordinate::parse(text)?).into()])
    })
}

pub(crate) fn usi(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse_alone(input, Role::Usi)?;
    let index = SHOGI.read_square(&call.text.value).map_err(|error| call.error(&error))?;
    Ok(path(call, "Coordinate", vec![code::coordinate_code(SHOGI.coordinate(index)).into()]))
}

type Scan = fn(&str) -> std::result::Result<Vec<u128>, ParseError>;

fn expand(input: ParseStream<'_>, token: &'static str, scan: Scan) -> Result<TokenStream> {
    let call = Call::parse_alone(input, Role::Token(token))?;
    let codes = scan(&call.text.value).map_err(|error| call.error(&error))?;
    Ok(path(call, token, codes))
}

fn path(call: Call, token: &str, codes: Vec<u128>) -> TokenStream {
    let codes = codes.into_iter().map(Literal::u128_unsuffixed);
    // A repeated `match` arm is reported as unreachable only if the path starts and ends with the
    // user's span. `$crate` must keep its own, hence the angle brackets.
    let (span, sashite) = (call.span(), call.sashite);
    let holder = Ident::new(&format!("{token}Literal"), span);
    quote_spanned!(span=> <#sashite::__private::#holder<#(#codes),*>>::VALUE)
}
