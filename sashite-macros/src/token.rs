//! `snn!`, `sin!`, `epin!`, `gan!`, `cell!` and `usi!`.
//!
//! They expand to the path of a constant, since a path is both an expression and a pattern.
//! The value is encoded as integers, its *codes*, which are the const arguments of that path.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote_spanned;
use sashite_formats::arguments::text::Role;
use sashite_syntax::error::ParseError;
use sashite_syntax::read;
use sashite_syntax::rules::SHOGI;
use sashite_syntax::token::{Actor, Coordinate, Piece, Style, StyleName, code};
use syn::Result;
use syn::parse::ParseStream;

use crate::call::Call;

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
        let mut codes = Vec::from(code::name_code(actor.style_name()));
        codes.push(code::piece_code(actor.piece()).into());
        Ok(codes)
    })
}

pub(crate) fn cell(input: ParseStream<'_>) -> Result<TokenStream> {
    expand(input, "Coordinate", |text| {
        Ok(vec![code::coordinate_code(Coordinate::parse(text)?).into()])
    })
}

pub(crate) fn usi(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse_alone(input, Role::Usi)?;
    let index = read::square(&SHOGI, &call.text.value).map_err(|error| call.error(&error))?;
    let code = code::coordinate_code(SHOGI.coordinate(index));
    Ok(constant_path(call, "Coordinate", vec![code.into()]))
}

/// Parses a text, and returns the codes of its value.
type Encode = fn(&str) -> std::result::Result<Vec<u128>, ParseError>;

/// Expands a macro whose value has the type `type_name`.
fn expand(input: ParseStream<'_>, type_name: &'static str, encode: Encode) -> Result<TokenStream> {
    let call = Call::parse_alone(input, Role::ConstParse(type_name))?;
    let codes = encode(&call.text.value).map_err(|error| call.error(&error))?;
    Ok(constant_path(call, type_name, codes))
}

/// A path such as `<sashite::__private::PieceLiteral<10>>::VALUE`.
fn constant_path(call: Call, type_name: &str, codes: Vec<u128>) -> TokenStream {
    let codes = codes.into_iter().map(Literal::u128_unsuffixed);
    // A repeated `match` arm is reported as unreachable only if the path starts and ends with the
    // user's span. `$crate` must keep its own span, so the path starts with an angle bracket.
    let span = call.span();
    let sashite = call.sashite;
    let holder = Ident::new(&format!("{type_name}Literal"), span);
    quote_spanned!(span=> <#sashite::__private::#holder<#(#codes),*>>::VALUE)
}
