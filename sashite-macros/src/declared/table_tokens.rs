//! Writes a game's table as Rust source, so that the user's program has it as a static.

use std::fmt::Debug;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};
use sashite_syntax::game::{
    Counter, Game, KindSpec, Notation, PlainNotation, SideLimits, Spelling,
};
use sashite_syntax::token::{Letters, code};

/// The items `KINDS` and `GAME`. They need the names in `sashite::__private::declared::prelude`.
pub(super) fn expand(game: &Game) -> TokenStream {
    let Game { name, size: [ranks, files], styles, has_wall, .. } = game;
    let board = Literal::byte_string(game.board);
    let forbidden = Literal::byte_string(game.forbidden);
    let kinds = game.kinds.iter().map(kind_spec);
    let notation = notation(game.notation);
    let naming = variant_name(game.naming);
    let forms = game.moves.map(variant_name);
    let moves = option(forms.map(|forms| quote!(MoveForms::#forms)));
    let start = option(game.start);
    let empty = option(game.notation.plain().and_then(|plain| plain.empty));
    quote! {
        const KINDS: &[KindSpec] = &[#(#kinds),*];

        pub(super) static GAME: Game = Game {
            name: #name,
            board: #board,
            size: [#ranks, #files],
            styles: #styles,
            kinds: KINDS,
            notation: #notation,
            naming: SquareNaming::#naming,
            has_wall: #has_wall,
            start: #start,
            moves: #moves,
            forbidden: #forbidden,
            tables: LookupTables::of(KINDS).with_empty(#empty),
        };
    }
}

fn notation(notation: Notation) -> TokenStream {
    match notation {
        Notation::Chess | Notation::Shogi => unreachable!("no key declares this notation"),
        Notation::Feen => quote!(Notation::Feen),
        Notation::DeclaredFen => quote!(Notation::DeclaredFen),
        Notation::DeclaredSfen => quote!(Notation::DeclaredSfen),
        Notation::Plain(plain) => {
            let plain = plain_notation(plain);
            quote!(Notation::Plain(&#plain))
        }
    }
}

fn plain_notation(plain: &PlainNotation) -> TokenStream {
    let [first, second] = plain.turns;
    let empty = option(plain.empty);
    let counters = plain
        .counters
        .iter()
        .map(|Counter { name, default }| quote!(Counter { name: #name, default: #default }));
    quote!(PlainNotation { turns: [#first, #second], empty: #empty, counters: &[#(#counters),*] })
}

fn kind_spec(kind: &KindSpec) -> TokenStream {
    let name = kind.name;
    let spellings = kind.spellings.iter().map(spelling);
    let characters = option(kind.characters.map(|sides| {
        let sides = sides.map(option);
        quote!([#(#sides),*])
    }));
    let styles = letters(kind.styles);
    let from = option(kind.from);
    let total = option(kind.total);
    let limits = kind.limits.map(side_limits);
    quote!(KindSpec {
        name: #name,
        spellings: &[#(#spellings),*],
        characters: #characters,
        styles: #styles,
        from: #from,
        total: #total,
        limits: [#(#limits),*],
    })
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
    let hand = variant_name(hand);
    quote!(SideLimits { min: #min, max: #max, per_file: #per_file, on: #on, hand: Holder::#hand })
}

/// The name of a variant that has no fields, which is its `Debug` form.
fn variant_name(variant: impl Debug) -> Ident {
    Ident::new(&format!("{variant:?}"), Span::call_site())
}

/// Writes `Some(value)` or `None`. On its own, `quote!` would write the bare value or nothing.
fn option(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(Some(#value)),
        None => quote!(None),
    }
}
