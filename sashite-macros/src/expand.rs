//! The tokens that positions expand to.
//!
//! A value whose type has a destructor is written as a struct literal that names the static variant
//! of its storage. The compiler then sees that there is nothing to drop, and allows
//! `const N: usize = START.piece_count()`. If a `const fn` built the value, the compiler would
//! refuse that (E0493). Every token costs build time, so the expansions are kept short.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use sashite_syntax::layout::{ExtraFields, PositionView};

use crate::call::Call;

/// A constant of the type `sashite::#name`, with a compiler warning for each of `warnings`.
///
/// It is a `const` item because a table of inline `const` blocks takes quadratic time in an
/// incremental build: the compiler hashes the whole table's types once for each block.
pub(crate) fn constant(
    call: &Call,
    name: TokenStream,
    warnings: &[String],
    value: TokenStream,
) -> TokenStream {
    let value = with_warnings(call, warnings, value);
    let sashite = &call.sashite;
    quote!({
        const LITERAL: #sashite::#name = #value;
        LITERAL
    })
}

/// The expression `value`, with a compiler warning for each of `warnings`.
pub(crate) fn with_warnings(call: &Call, warnings: &[String], value: TokenStream) -> TokenStream {
    if warnings.is_empty() {
        return value;
    }
    let warnings = warnings.iter().map(|note| warning(call.span(), note));
    quote!({ #(#warnings)* #value })
}

/// A block that makes the compiler show `note` at `span`. On stable Rust a macro cannot emit a
/// warning, so the block declares a deprecated function and calls it.
fn warning(span: Span, note: &str) -> TokenStream {
    let usage = quote_spanned!(span=> likely_typo());
    let name = Ident::new("likely_typo", span);
    quote!({
        #[deprecated = #note]
        const fn #name() {}
        #usage;
    })
}

/// An expression for the `Placement` whose layout is `board`.
pub(crate) fn placement(call: &Call, board: &[u8]) -> TokenStream {
    let sashite = &call.sashite;
    let board = Literal::byte_string(board);
    quote!(#sashite::Placement { __bytes: #sashite::__Static { bytes: #board } })
}

/// An expression for a `Position`.
pub(crate) fn position(call: &Call, position: PositionView<'_>) -> TokenStream {
    let sashite = &call.sashite;
    let placement = placement(call, position.board.0);
    let hands = match position.hands {
        [first, second] if first.0.is_empty() && second.0.is_empty() => {
            quote!(#sashite::__NoHands)
        }
        hands => {
            let hands = hands.map(|hand| Literal::byte_string(hand.0));
            quote!(#sashite::__Held {
                both: [#(#sashite::Hand { __bytes: #sashite::__Static { bytes: #hands } }),*]
            })
        }
    };
    let styles = Literal::u16_suffixed(position.styles.code());
    quote!(#sashite::Position {
        __placement: #placement,
        __hands: #hands,
        __styles: #styles
    })
}

/// A constant `Fen` or `Sfen`: a position with its extra fields, such as the move number.
pub(crate) fn with_extras(
    call: &Call,
    name: TokenStream,
    warnings: &[String],
    view: PositionView<'_>,
    extras: ExtraFields,
) -> TokenStream {
    let sashite = &call.sashite;
    let position = position(call, view);
    let extras = Literal::byte_string(&extras.to_bytes());
    let value = quote!(#sashite::#name {
        __position: #position,
        __extras: #sashite::__private::ExtraFields::from_bytes(#extras),
    });
    constant(call, name, warnings, value)
}
