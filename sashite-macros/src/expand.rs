//! The tokens that positions expand to.
//!
//! Whatever has a destructor is a struct literal that names the static variant. The compiler then
//! sees that there is nothing to drop, and allows `const N: usize = START.piece_count()`; after
//! a call to a `const fn` it would not (E0493). Every token costs build time, so there are few.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use sashite_syntax::layout::{ExtraFields, PositionView};

use crate::call::Call;

/// A constant of the type `sashite::#name`, with a compiler warning for each of `warnings`.
///
/// It is an item because a table of inline `const` blocks takes quadratic time in an incremental
/// build: the compiler hashes the whole table's types once for each block.
pub(crate) fn constant(
    call: &Call,
    name: TokenStream,
    warnings: &[String],
    mut value: TokenStream,
) -> TokenStream {
    if !warnings.is_empty() {
        let warnings = warnings.iter().map(|note| warning(call.span(), note));
        value = quote!({ #(#warnings)* #value });
    }
    let sashite = &call.sashite;
    quote!({
        const LITERAL: #sashite::#name = #value;
        LITERAL
    })
}

/// On stable Rust, a macro can warn only by using something deprecated.
fn warning(span: Span, note: &str) -> TokenStream {
    let usage = quote_spanned!(span=> likely_typo());
    let name = Ident::new("likely_typo", span);
    quote!({
        #[deprecated = #note]
        const fn #name() {}
        #usage;
    })
}

pub(crate) fn placement(call: &Call, board: &[u8]) -> TokenStream {
    let (sashite, board) = (&call.sashite, Literal::byte_string(board));
    quote!(#sashite::Placement { __bytes: #sashite::__Static { bytes: #board } })
}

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

/// A constant `Fen` or `Sfen`.
pub(crate) fn with_extras(
    call: &Call,
    name: TokenStream,
    view: PositionView<'_>,
    extras: ExtraFields,
) -> TokenStream {
    let (sashite, position) = (&call.sashite, position(call, view));
    let extras = Literal::byte_string(&extras.to_bytes());
    let value = quote!(#sashite::#name {
        __position: #position,
        __extras: #sashite::__private::ExtraFields::from_bytes(#extras),
    });
    constant(call, name, &[], value)
}
