//! The module that a valid declaration expands to.

use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::quote;
use sashite_syntax::layout::{BoardView, buffer_room, state_len};
use sashite_syntax::value::Game;

use super::declaration::{Declaration, HeadOf, ItemHead};
use super::fronts::FRONTS;
use super::{derives, docs, table_tokens};

/// The user's module, to which are added the game's table, its types and its macros.
///
/// `source` is the text of the declaration, which each of the macros carries.
pub(super) fn expand(
    sashite: &TokenTree,
    declaration: &Declaration,
    game: &Game,
    id: u64,
    source: &str,
) -> TokenStream {
    let Declaration { module, inner_attributes, kind_enum, variants, rest } = declaration;
    let module_prefix = attributes_and_visibility(module, HeadOf::Module);
    let module_name = &module.name;

    let derives = derives::missing_from(&kind_enum.attributes);
    let enum_prefix = attributes_and_visibility(kind_enum, HeadOf::Enum);
    let enum_name = &kind_enum.name;
    let variant_prefixes =
        variants.iter().map(|variant| attributes_and_visibility(variant, HeadOf::Variant));
    let variant_names: Vec<&Ident> = variants.iter().map(|variant| &variant.name).collect();

    let table = table_tokens::expand(game);
    let id_literal = Literal::u64_unsuffixed(id);
    let piece_type = piece_type(sashite, game, &id_literal, enum_name, &variant_names);
    let square_type = square_type(sashite, game, &id_literal);
    let position_type = position_type(sashite, game, &id_literal);
    let fronts = FRONTS.map(|front| front.define(sashite, id, source));
    quote! {
        #module_prefix mod #module_name {
            #inner_attributes

            #derives #enum_prefix enum #enum_name { #(#variant_prefixes #variant_names),* }

            mod __table {
                use #sashite::__private::game::prelude::*;
                #table
            }

            #piece_type
            #square_type
            #position_type
            #(#fronts)*
            #rest
        }
    }
}

/// What the user wrote before an item's keyword or name, with a paragraph added to the docs.
fn attributes_and_visibility(head: &ItemHead, part: HeadOf) -> TokenStream {
    let ItemHead { attributes, visibility, .. } = head;
    let doc = docs::of_item(head, part);
    quote!(#attributes #[doc = ""] #[doc = #doc] #visibility)
}

/// The call of the macro in `sashite` that defines `Piece` and the methods of the enum.
fn piece_type(
    sashite: &TokenTree,
    game: &Game,
    id: &Literal,
    enum_name: &Ident,
    variant_names: &[&Ident],
) -> TokenStream {
    let count = Literal::usize_unsuffixed(variant_names.len());
    let mut kinds = Vec::new();
    for (index, name) in variant_names.iter().enumerate() {
        let spelling = game.kinds[index].spellings[0].to_string();
        let promotions = promotions(game, index, variant_names);
        kinds.push(quote!(#name #spelling [#(#promotions)*]));
    }
    quote!(#sashite::__game_pieces!(#id, #count, #enum_name: #(#kinds)*);)
}

/// The names of the kinds whose `from` is the kind at the index `origin`.
fn promotions<'a>(game: &Game, origin: usize, variant_names: &[&'a Ident]) -> Vec<&'a Ident> {
    let mut names = Vec::new();
    for (kind, &name) in game.kinds.iter().zip(variant_names) {
        if kind.from == Some(origin as u8) {
            names.push(name);
        }
    }
    names
}

/// The call of the macro in `sashite` that defines `Square`.
fn square_type(sashite: &TokenTree, game: &Game, id: &Literal) -> TokenStream {
    let board = BoardView(game.board);
    let squares = Literal::usize_unsuffixed(board.square_count());
    let dimensions = Literal::usize_unsuffixed(board.dimension());
    quote!(#sashite::__game_squares!(#id, #squares, #dimensions);)
}

/// The call of the macro in `sashite` that defines `Position`.
fn position_type(sashite: &TokenTree, game: &Game, id: &Literal) -> TokenStream {
    let state_len = Literal::usize_unsuffixed(state_len(game));
    let buffer_room = Literal::usize_unsuffixed(buffer_room(game));
    let doc = docs::into_position_error(game);
    // Each of these words selects a group of methods that only some games have.
    let hands = game.has_hands().then(|| quote!(hands));
    let fields = match game.dialect {
        None => quote!(styles),
        Some(_) if game.uses_usi() => quote!(move_number),
        Some(_) => quote!(move_number fen),
    };
    quote!(#sashite::__game_positions!(#id, #state_len, #buffer_room, #doc, #hands #fields);)
}
