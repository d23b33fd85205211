//! The module that a valid declaration expands to, with the sentences that it adds to the docs.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use sashite_syntax::board::BoardView;
use sashite_syntax::game::{Game, KindSpec, Notation, PieceId, buffer_room, state_len};
use sashite_syntax::token::Side;
use syn::MetaList;
use syn::ext::IdentExt;

use super::declaration::{Declaration, ItemHead, missing_derives, unless_derived};
use super::game_keys::CounterKey;
use super::table::ValidDeclaration;
use super::{macros, move_type, table_tokens};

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
    let doc = item_doc(head);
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
    let doc = position_doc(game);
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

/// The sentence for the module, the enum or a variant. It quotes any `#[game]` or `#[piece]`.
/// Like each doc here, it starts with a space, as the text of a `///` comment does.
fn item_doc(head: &ItemHead) -> String {
    // The enum alone has no keys.
    if head.key_lists.is_empty() {
        return " Each kind of piece has its own spelling.".to_owned();
    }
    let quoted: Vec<String> = head.key_lists.iter().map(quoted_attribute).collect();
    format!(" Declared as {}.", quoted.join(" and "))
}

/// The attribute as a code span of Markdown. A span ends at the next run of backticks that is as
/// long as its first, so the fence is longer than any run in the user's text.
fn quoted_attribute(list: &MetaList) -> String {
    let attribute = format!("#[{}({})]", list.path.to_token_stream(), list.tokens);
    let one_line = attribute.replace(['\n', '\r'], " ");
    let longest_run = one_line.split(|character| character != '`').map(str::len).max();
    let fence = "`".repeat(longest_run.unwrap_or(0) + 1);
    format!("{fence}{one_line}{fence}")
}

/// The sentences for `Position`. They repeat the keys of `#[game]` in words, because a rule crate may
/// re-export the type without the module.
fn position_doc(game: &Game) -> String {
    let board = BoardView(game.board);
    let outline = match board.shape().as_deref() {
        Some(sizes) => format!("the shape `{sizes:?}`"),
        None => {
            let widths: Vec<usize> =
                (0..board.rank_count()).map(|rank| board.rank(rank).len()).collect();
            format!("ranks of the widths `{widths:?}`")
        }
    };
    let notation = match game.notation {
        Notation::Feen => format!("FEEN, with the styles `{}`", game.styles),
        Notation::Chess | Notation::DeclaredFen => "FEN".to_owned(),
        Notation::Shogi | Notation::DeclaredSfen => "SFEN".to_owned(),
        Notation::Plain(_) => "its own notation".to_owned(),
    };
    let mut doc = format!(" Its board has {outline}, and it is written in {notation}.");
    if !game.notation.is_feen() {
        let style = game.styles;
        doc += &format!(" As a `sashite::Position`, which is FEEN, it has the style `{style}`.");
    }
    for kind in game.piece_kinds().iter().filter(|kind| kind.characters.is_some()) {
        doc += &format!(" There `{kind}` is {}.", feen_letters(kind));
    }
    if let Some(wall) = game.wall() {
        doc += &format!(" There a wall is {}.", feen_letters(&game.kinds[wall.kind()]));
    }
    doc
}

/// What a kind is in FEEN, for each side that has it, such as "`X` or `x`".
fn feen_letters(kind: &KindSpec) -> String {
    let sides = Side::ALL.into_iter().filter(|&side| kind.exists_for(side));
    let letters: Vec<String> =
        sides.map(|side| format!("`{}`", kind.spellings[0].piece.with_side(side))).collect();
    letters.join(" or ")
}

#[cfg(test)]
mod tests {
    use super::quoted_attribute;

    #[test]
    fn no_text_ends_the_code_span_early() {
        for (attribute, quoted) in [
            (r#"game("x")"#, r#"`#[game("x")]`"#),
            (r#"game("`<b>")"#, r#"``#[game("`<b>")]``"#),
            (r#"piece("`a```")"#, r#"````#[piece("`a```")]````"#),
            ("game(\"a\n\n<b>\")", r#"`#[game("a  <b>")]`"#),
        ] {
            assert_eq!(quoted_attribute(&syn::parse_str(attribute).unwrap()), quoted);
        }
    }
}
