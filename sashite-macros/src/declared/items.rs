//! The module that a valid declaration expands to.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{format_ident, quote};
use sashite_syntax::board::BoardView;
use sashite_syntax::game::{Game, Notation, PieceId, buffer_room, state_len};
use syn::ext::IdentExt;

use super::declaration::{Declaration, ItemHead, missing_derives, unless_derived};
use super::game_keys::CounterKey;
use super::table::ValidDeclaration;
use super::{docs, macros, move_type, table_tokens};

/// The user's module, to which are added the game's table, its types and its macros.
///
/// `source` is the text of the declaration, which each of the macros carries.
pub(super) fn expand(
    sashite: &TokenTree,
    declaration: &Declaration,
    valid: &ValidDeclaration,
    id: u64,
    source: &str,
) -> TokenStream {
    let game = valid.game;
    let Declaration { module, inner_attributes, kind_enum, variants, rest } = declaration;
    let module_prefix = attributes_and_visibility(module);
    let module_name = &module.name;

    let derives = missing_derives(&kind_enum.attributes);
    let enum_prefix = attributes_and_visibility(kind_enum);
    let enum_name = &kind_enum.name;
    let variant_prefixes = variants.iter().map(attributes_and_visibility);
    let variant_names = variants.iter().map(|variant| &variant.name);

    let table = table_tokens::expand(game);
    let id_literal = Literal::u64_unsuffixed(id);
    let piece_type = piece_type(sashite, game, &id_literal, declaration);
    let square_type = square_type(sashite, game, &id_literal);
    let position_type = position_type(sashite, valid, &id_literal);
    let bitboards = valid.keys.bitboards.map(|_| bitboard_methods(sashite, game));
    let move_type =
        game.moves.is_some().then(|| move_type::expand(sashite, game, &id_literal, declaration));
    let serde_impls = valid.keys.serde.map(|_| serde_impls(sashite, declaration));
    let fronts =
        macros::fronts(game.moves.is_some()).map(|front| front.define(sashite, id, source));
    quote! {
        #module_prefix mod #module_name {
            #(#inner_attributes)*

            #derives #enum_prefix enum #enum_name { #(#variant_prefixes #variant_names),* }

            mod __table {
                use #sashite::__private::declared::prelude::*;
                #table
            }

            #piece_type
            #square_type
            #position_type
            #bitboards
            #move_type
            #serde_impls
            #(#fronts)*
            #rest
        }
    }
}

/// What the user wrote before an item's keyword or name, with a paragraph added to the docs.
fn attributes_and_visibility(head: &ItemHead) -> TokenStream {
    let ItemHead { attributes, visibility, .. } = head;
    let doc = docs::of_item(head);
    quote!(#(#attributes)* #[doc = ""] #[doc = #doc] #visibility)
}

/// The call of the macro in `sashite` that defines `Piece` and the methods of the enum.
fn piece_type(
    sashite: &TokenTree,
    game: &Game,
    id: &Literal,
    declaration: &Declaration,
) -> TokenStream {
    let allow_deprecated = declaration.allow_deprecated();
    let enum_name = &declaration.kind_enum.name;
    let variant_names = declaration.variants.iter().map(|variant| &variant.name);
    let count = Literal::usize_unsuffixed(variant_names.len());
    let named_kinds = variant_names.zip(game.kinds);
    let kinds = named_kinds.clone().enumerate().map(|(index, (name, kind))| {
        let spelling = kind.written_alone().to_string();
        let promoted = named_kinds.clone().filter(|(_, other)| other.from == Some(index as u8));
        let promotions = promoted.map(|(name, _)| name);
        quote!(#name #spelling [#(#promotions)*])
    });
    quote!(#sashite::__declared_pieces!(#id, #count, #allow_deprecated #enum_name: #(#kinds)*);)
}

/// The call of the macro in `sashite` that defines `Square`.
fn square_type(sashite: &TokenTree, game: &Game, id: &Literal) -> TokenStream {
    let board = BoardView(game.board);
    let squares = Literal::usize_unsuffixed(board.square_count());
    let dimensions = Literal::usize_unsuffixed(board.dimension());
    quote!(#sashite::__declared_squares!(#id, #squares, #dimensions);)
}

/// The call of the macro in `sashite` that defines `Position`.
fn position_type(sashite: &TokenTree, valid: &ValidDeclaration, id: &Literal) -> TokenStream {
    let game = valid.game;
    let kind_count = Literal::usize_unsuffixed(game.piece_kinds().len());
    let state_len = Literal::usize_unsuffixed(state_len(game));
    let buffer_room = Literal::usize_unsuffixed(buffer_room(game));
    let doc = docs::of_position(game);
    let parts = position_parts(valid);
    quote! {
        #sashite::__declared_positions!(#id, #kind_count, #state_len, #buffer_room, #doc, #((#parts))*);
    }
}

/// The arguments of `__declared_part!` for each group of methods that this game has and others lack.
fn position_parts(valid: &ValidDeclaration) -> Vec<TokenStream> {
    let game = valid.game;
    let mut parts = match game.notation {
        Notation::Feen => vec![quote!(styles)],
        Notation::Chess | Notation::DeclaredFen => vec![quote!(move_number), quote!(fen)],
        Notation::Shogi | Notation::DeclaredSfen => vec![quote!(move_number)],
        Notation::Plain(_) => valid.keys.counters.iter().enumerate().map(counter_part).collect(),
    };
    if game.has_hands() {
        parts.push(quote!(hands));
    }
    if let Some(wall) = game.wall() {
        let wall_id = wall.0;
        parts.push(quote!(wall #wall_id));
    }
    if let Some(start) = &valid.start {
        let state = Literal::byte_string(start);
        parts.push(quote!(start #state));
    }
    if game.moves.is_some() {
        parts.push(quote!(moves));
    }
    parts
}

fn counter_part((index, counter): (usize, &CounterKey)) -> TokenStream {
    let CounterKey { name, default } = counter;
    let with_name = format_ident!("with_{}", name);
    let plain_name = name.unraw();
    let doc = format!(" The counter `{plain_name}`. It is {default} in a text that leaves it out.");
    let with_doc =
        format!(" This position with another value of [`{plain_name}`](Self::{plain_name}).");
    quote!(counter #index #name #doc #with_name #with_doc)
}

/// The call of the macro in `sashite` that adds the methods for bitboards.
fn bitboard_methods(sashite: &TokenTree, game: &Game) -> TokenStream {
    let indices: Vec<u8> =
        BoardView(game.board).indices_by_bit().map(|index| index as u8).collect();
    let mut bits = vec![0; indices.len()];
    for (bit, &index) in indices.iter().enumerate() {
        bits[usize::from(index)] = bit as u8;
    }
    let bits = Literal::byte_string(&bits);
    let indices = Literal::byte_string(&indices);
    let kind_count = Literal::usize_unsuffixed(game.piece_kinds().len());
    let walls = game.wall().map(|PieceId(wall_id)| quote!(, walls = #wall_id));
    quote!(#sashite::__declared_bitboards!(#bits, #indices, #kind_count #walls);)
}

/// The call of the macro in `sashite` for the key `serde`. An enum keeps any form that it derives.
fn serde_impls(sashite: &TokenTree, declaration: &Declaration) -> TokenStream {
    let allow_deprecated = declaration.allow_deprecated();
    let ItemHead { attributes, name, .. } = &declaration.kind_enum;
    let serializes = unless_derived(attributes, "Serialize");
    let deserializes = unless_derived(attributes, "Deserialize");
    quote! {
        #sashite::__private::declared::with_serde! {
            #sashite::__declared_stored!(#allow_deprecated #name, #serializes, #deserializes);
        }
    }
}
