//! The `macro_rules!` macros that each declared game gets, such as `position!`.

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::quote;

/// A macro of the game's module, which passes its arguments on to a procedural macro.
pub(super) struct Front {
    name: &'static str,
    procedural_macro: &'static str,
    doc: &'static str,
}

const FRONTS: [Front; 5] = [
    Front {
        name: "position",
        procedural_macro: "game_position",
        doc: "A constant [`Position`], checked while compiling. The option `partial` skips each `min`, and `diagram` reads a picture.",
    },
    Front {
        name: "position_str",
        procedural_macro: "game_position_str",
        doc: "Checks a text as `position!` does, and gives it as a `&'static str`. With `verbatim`, any text comes back unchanged.",
    },
    Front {
        name: "include_book",
        procedural_macro: "game_book",
        doc: "A `Book` of [`Position`]s from a file, each checked while compiling. It takes options such as `partial` and `column`.",
    },
    Front {
        name: "square",
        procedural_macro: "game_square",
        doc: "A [`Square`] by its name, as a constant or a pattern.",
    },
    Front {
        name: "piece",
        procedural_macro: "game_piece",
        doc: "A [`Piece`] by its spelling, as a constant or a pattern.",
    },
];

const MOVE_FRONTS: [Front; 2] = [
    Front {
        name: "mv",
        procedural_macro: "game_move",
        doc: "A [`Move`] by its text, as a constant or a pattern.",
    },
    Front {
        name: "moves",
        procedural_macro: "game_moves",
        doc: "An array of [`Move`]s, from a text that has blanks between them.",
    },
];

/// The macros of a game, which may have the key `moves`.
pub(super) fn all(has_moves: bool) -> impl Iterator<Item = Front> {
    FRONTS.into_iter().chain(MOVE_FRONTS.into_iter().filter(move |_| has_moves))
}

impl Front {
    /// Defines the macro for the game that has this `id`, and whose declaration is `source`.
    pub(super) fn define(&self, sashite: &TokenTree, id: u64, source: &str) -> TokenStream {
        let procedural_macro = Ident::new(self.procedural_macro, Span::call_site());
        let id_literal = Literal::u64_unsuffixed(id);
        let body = quote!(#sashite::__private::#procedural_macro!(#id_literal #source #sashite $($arguments)*));
        self.define_with_body(id, &body)
    }

    /// Defines the macro so that it expands to `body`, which may use its `$arguments`.
    ///
    /// `#[macro_export]` puts a macro at the root of the crate, where the names of two games'
    /// macros would clash. So the exported name is hidden and contains the game's id, and the
    /// module re-exports it under the plain name.
    pub(super) fn define_with_body(&self, id: u64, body: &TokenStream) -> TokenStream {
        let hidden = Ident::new(&format!("__{}_{id:016x}", self.name), Span::call_site());
        let name = Ident::new(self.name, Span::call_site());
        let doc = self.doc;
        quote! {
            #[doc(hidden)]
            #[macro_export]
            #[allow(non_local_definitions)]
            macro_rules! #hidden {
                ($($arguments:tt)*) => { #body };
            }

            #[doc = #doc]
            #[doc(inline)]
            #[allow(unused_imports)]
            pub use #hidden as #name;
        }
    }
}
