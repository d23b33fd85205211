//! The tokens that positions expand to.
//!
//! A value whose type has a destructor is written as a struct literal that names the static variant
//! of its storage. The compiler then sees that there is nothing to drop, and allows
//! `const N: usize = START.piece_count()`. If a `const fn` built the value, the compiler would
//! refuse that (E0493). Every token costs build time, so the expansions are kept short.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sashite_syntax::board::PositionView;
use sashite_syntax::game::CommonFields;

use crate::call::Call;

/// A constant of the type `sashite::#name`.
///
/// It is a `const` item because a table of inline `const` blocks takes quadratic time in an
/// incremental build: the compiler hashes the whole table's types once for each block.
pub(crate) fn constant(call: &Call, name: TokenStream, value: TokenStream) -> TokenStream {
    let sashite = &call.sashite;
    quote!({
        const LITERAL: #sashite::#name = #value;
        LITERAL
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
pub(crate) fn with_common_fields(
    call: &Call,
    name: TokenStream,
    view: PositionView<'_>,
    common: CommonFields,
) -> TokenStream {
    let sashite = &call.sashite;
    let position = position(call, view);
    let common = Literal::byte_string(&common.to_bytes());
    let value = quote!(#sashite::#name {
        __position: #position,
        __common: *#common
    });
    constant(call, name, value)
}
