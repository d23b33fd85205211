//! The procedural macros behind [`sashite`](https://docs.rs/sashite), which documents them.
//!
//! Users call each one through a *front*: a `macro_rules!` macro in `sashite` that passes `$crate`
//! as the first argument. The procedural macro reads its arguments (`call`), parses the text with
//! `sashite-syntax`, and expands to constant data.
//!
//! The attributes (`source`) add nothing to their item that names `sashite`, so they need no front.

#[cfg(feature = "book")]
mod book;
mod call;
mod declared;
mod position;
mod source;
mod token;

use proc_macro::TokenStream;
use syn::parse::{ParseStream, Parser};

/// Expands one call. `expand` is a pointer, so that syn's generic code is compiled only once.
fn run(
    expand: fn(ParseStream<'_>) -> syn::Result<proc_macro2::TokenStream>,
    input: TokenStream,
) -> TokenStream {
    expand.parse(input).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Exports each `module::function` as a procedural macro of the same name. The compiler accepts
/// these only at the root of the crate.
macro_rules! entry_points {
    ($($module:ident::$name:ident),+) => {$(
        #[doc(hidden)]
        #[proc_macro]
        pub fn $name(input: TokenStream) -> TokenStream {
            run($module::$name, input)
        }
    )+};
}

entry_points!(token::snn, token::sin, token::epin, token::gan, token::cell, token::usi);
entry_points!(position::feen, position::fen, position::sfen);
entry_points!(position::feen_str, position::fen_str, position::sfen_str);
entry_points!(
    declared::game,
    declared::declared_position,
    declared::declared_position_str,
    declared::declared_square,
    declared::declared_piece,
    declared::declared_move,
    declared::declared_moves
);
#[cfg(not(feature = "book"))]
entry_points!(declared::declared_book);
#[cfg(feature = "book")]
entry_points!(
    book::include_feen,
    book::include_fen,
    book::include_sfen,
    book::include_polyglot,
    book::declared_book
);

/// Exports each function of `source` as an attribute of the same name.
macro_rules! attributes {
    ($($name:ident),+) => {$(
        // `sashite` shows this item under its own documentation, so it must not be hidden.
        #[allow(missing_docs, reason = "`sashite` documents it")]
        #[proc_macro_attribute]
        pub fn $name(options: TokenStream, mut item: TokenStream) -> TokenStream {
            // The item goes back as the compiler gave it, and any errors follow it.
            let checked = source::$name(options.into(), item.clone().into());
            item.extend(TokenStream::from(checked.unwrap_or_else(syn::Error::into_compile_error)));
            item
        }
    )+};
}

attributes!(check_fen, check_sfen, check_feen);
