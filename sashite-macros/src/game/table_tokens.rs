//! Writes a game's table as Rust source, so that the user's program has it as a static.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};
use sashite_syntax::value::{Game, KindSpec, Letters, SideLimits, Spelling, code};

/// The items `KINDS` and `GAME`. They need the names in `sashite::__private::game::prelude`.
pub(super) fn expand(game: &Game) -> TokenStream {
    let Game { name, size: [ranks, files], styles, .. } = game;
    let board = Literal::byte_string(game.board);
    let forbidden = Literal::byte_string(game.forbidden);
    let kinds = game.kinds.iter().map(kind_spec);
    let dialect = match game.dialect {
        None => quote!(None),
        Some(_) if game.uses_usi() => quote!(Some(&Dialect::SFEN)),
        Some(_) => quote!(Some(&Dialect::FEN)),
    };
    quote! {
        const KINDS: &[KindSpec] = &[#(#kinds),*];

        pub(super) static GAME: Game = Game {
            name: #name,
            board: #board,
            size: [#ranks, #files],
            styles: #styles,
            kinds: KINDS,
            dialect: #dialect,
            forbidden: #forbidden,
            tables: LookupTables::of(KINDS),
            built_in: None,
        };
    }
}

fn kind_spec(kind: &KindSpec) -> TokenStream {
    let name = kind.name;
    let spellings = kind.spellings.iter().map(spelling);
    let styles = letters(kind.styles);
    let from = option(kind.from);
    let total = option(kind.total);
    let limits = kind.limits.map(side_limits);
    quote!(KindSpec { name: #name, spellings: &[#(#spellings),*], styles: #styles, from: #from, total: #total, limits: [#(#limits),*] })
}

fn spelling(spelling: &Spelling) -> TokenStream {
    let code = code::piece_code(spelling.piece);
    let tilde = spelling.tilde;
    quote!(Spelling { piece: code::piece(#code), tilde: #tilde })
}

fn letters(letters: Letters) -> TokenStream {
    if letters == Letters::ALL {
        return quote!(Letters::ALL);
    }
    let text = letters.to_string();
    quote!(Letters::new(#text).unwrap())
}

fn side_limits(limits: SideLimits) -> TokenStream {
    let SideLimits { min, max, per_file, on, hand } = limits;
    let max = option(max);
    let per_file = option(per_file);
    // The `Debug` form of a `Holder` is the name of its variant.
    let hand = Ident::new(&format!("{hand:?}"), Span::call_site());
    quote!(SideLimits { min: #min, max: #max, per_file: #per_file, on: #on, hand: Holder::#hand })
}

/// Writes `Some(value)` or `None`. On its own, `quote!` would write the bare value or nothing.
fn option(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(Some(#value)),
        None => quote!(None),
    }
}
