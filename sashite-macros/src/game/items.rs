//! What a declaration expands to: the user's enum, a table, the library's items, and five macros.

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use sashite_syntax::layout::{BoardView, buffer_room, state_len};
use sashite_syntax::value::{Game, KindSpec, Letters, SideLimits, Spelling, code};

use super::declaration::{Declaration, Item};

/// Each macro's name, the procedural macro behind it, and its documentation.
pub(super) const FRONTS: [[&str; 3]; 5] = [
    [
        "position",
        "game_position",
        "A constant [`Position`], checked while compiling. The option `partial` skips each `min`.",
    ],
    [
        "position_str",
        "game_position_str",
        "Checks a text as `position!` does, and gives it as a `&'static str`.",
    ],
    [
        "include_book",
        "game_book",
        "A `Book` of [`Position`]s from a file, each checked while compiling. It takes the options `partial` and `column`.",
    ],
    ["square", "game_square", "A [`Square`] by its name, as a constant or a pattern."],
    ["piece", "game_piece", "A [`Piece`] by its spelling, as a constant or a pattern."],
];

const TRAITS: [[&str; 2]; 8] = [
    ["clone", "Clone"],
    ["marker", "Copy"],
    ["fmt", "Debug"],
    ["hash", "Hash"],
    ["cmp", "PartialEq"],
    ["cmp", "Eq"],
    ["cmp", "PartialOrd"],
    ["cmp", "Ord"],
];

pub(super) fn expand(
    sashite: &TokenTree,
    declaration: &Declaration,
    game: &Game,
    id: u64,
    text: &str,
) -> TokenStream {
    let Declaration { module, inner_attributes, kind, variants, rest } = declaration;
    let (module_head, kind_head) = (head(module, "game"), head(kind, ""));
    let (module_name, kind_name) = (&module.name, &kind.name);
    let variant_heads = variants.iter().map(|variant| head(variant, "piece"));
    let names: Vec<&Ident> = variants.iter().map(|variant| &variant.name).collect();
    let (table, items) = (table(game), library_items(sashite, kind_name, &names, game, id));
    let fronts = FRONTS.map(|[name, behind, doc]| {
        let (behind, number) = (Ident::new(behind, Span::call_site()), Literal::u64_unsuffixed(id));
        let body = quote!(#sashite::__private::#behind!(#number #text #sashite $($arguments)*));
        front(name, doc, id, &body)
    });
    let derives = derives(&kind.attributes);
    quote! {
        #module_head mod #module_name {
            #inner_attributes

            #derives #kind_head enum #kind_name { #(#variant_heads #names),* }

            mod __table {
                use #sashite::__private::game::prelude::*;
                #table
            }

            #items
            #(#fronts)*
            #rest
        }
    }
}

/// Derives the enum's traits, but for those that the user's `attributes` derive already.
pub(super) fn derives(attributes: &TokenStream) -> TokenStream {
    let mut derived = Vec::new();
    for token in attributes.clone() {
        if let TokenTree::Group(brackets) = token
            && let [name, TokenTree::Group(list)] = &Vec::from_iter(brackets.stream())[..]
            && name.to_string() == "derive"
        {
            derived.extend(list.stream().into_iter().map(|token| token.to_string()));
        }
    }
    let paths = TRAITS.iter().filter(|[_, name]| !derived.iter().any(|given| given == name));
    let paths = paths.map(|path| {
        let [module, name] = path.map(|part| Ident::new(part, Span::call_site()));
        quote!(::core::#module::#name)
    });
    quote!(#[derive(#(#paths),*)])
}

/// The user's attributes and visibility, with what was declared added to the docs.
fn head(Item { attributes, ours, visibility, .. }: &Item, attribute: &str) -> TokenStream {
    let declared: Vec<String> =
        ours.iter().map(|group| format!("`#[{attribute}{group}]`").replace('\n', " ")).collect();
    let doc = match attribute {
        "" => " Each kind of piece has its own spelling.".to_owned(),
        _ => format!(" Declared as {}.", declared.join(" and ")),
    };
    quote!(#attributes #[doc = ""] #[doc = #doc] #visibility)
}

fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

/// The keys of `#[game]` in words, since a rule crate may re-export the items without the module.
fn summary(game: &Game) -> String {
    let board = BoardView(game.board);
    let widths = || Vec::from_iter((0..board.rank_count()).map(|rank| board.rank(rank).len()));
    let outline = match board.shape().as_deref() {
        Some(sizes) => format!("the shape `{sizes:?}`"),
        None => format!("ranks of the widths `{:?}`", widths()),
    };
    let notation = match game.dialect {
        None => format!("FEEN, with the styles `{}`", game.styles),
        Some(_) if game.uses_usi() => "SFEN".to_owned(),
        Some(_) => "FEN".to_owned(),
    };
    format!(" Its board has {outline}, and it is written in {notation}.")
}

fn library_items(
    sashite: &TokenTree,
    kind: &Ident,
    names: &[&Ident],
    game: &Game,
    id: u64,
) -> TokenStream {
    let (id, board) = (Literal::u64_unsuffixed(id), BoardView(game.board));
    let kinds = game.kinds.iter().zip(names).enumerate().map(
        |(index, (KindSpec { spellings, .. }, name))| {
            let promotions =
                game.kinds.iter().zip(names).filter(|(other, _)| other.from == Some(index as u8));
            let (spelling, promotions) =
                (spellings[0].to_string(), promotions.map(|(_, name)| name));
            quote!(#name #spelling [#(#promotions)*])
        },
    );
    let [count, squares, dimensions, len, room] =
        [names.len(), board.square_count(), board.dimension(), state_len(game), buffer_room(game)]
            .map(number);
    let hands = game.has_hands().then(|| quote!(hands));
    let parts = match game.dialect {
        None => quote!(styles),
        Some(_) if game.uses_usi() => quote!(move_number),
        Some(_) => quote!(move_number fen),
    };
    let summary = summary(game);
    quote! {
        #sashite::__game_pieces!(#id, #count, #kind: #(#kinds)*);
        #sashite::__game_squares!(#id, #squares, #dimensions);
        #sashite::__game_positions!(#id, #len, #room, #summary, #hands #parts);
    }
}

/// A macro that expands to `body`, which may use its `$arguments`.
///
/// An exported macro has one name in its whole crate, so that one is hidden and has the game's number.
pub(super) fn front(name: &str, doc: &str, id: u64, body: &TokenStream) -> TokenStream {
    let [hidden, name] =
        [&format!("__{name}_{id:016x}"), name].map(|name| Ident::new(name, Span::call_site()));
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

fn table(game: &Game) -> TokenStream {
    let Game { name, size: [ranks, files], styles, .. } = game;
    let [board, forbidden] = [game.board, game.forbidden].map(Literal::byte_string);
    let dialect = game
        .dialect
        .map(|_| if game.uses_usi() { quote!(&Dialect::SFEN) } else { quote!(&Dialect::FEN) });
    let (kinds, dialect) = (game.kinds.iter().map(kind), option(dialect));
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

fn kind(KindSpec { name, spellings, styles, from, total, limits: both }: &KindSpec) -> TokenStream {
    let spellings = spellings.iter().map(|&Spelling { piece, tilde }| {
        let code = code::piece_code(piece);
        quote!(Spelling { piece: code::piece(#code), tilde: #tilde })
    });
    let letters = styles.to_string();
    let styles = if *styles == Letters::ALL {
        quote!(Letters::ALL)
    } else {
        quote!(Letters::new(#letters).unwrap())
    };
    let (from, total, both) = (option(*from), option(*total), both.map(limits));
    quote!(KindSpec { name: #name, spellings: &[#(#spellings),*], styles: #styles, from: #from, total: #total, limits: [#(#both),*] })
}

fn limits(SideLimits { min, max, per_file, on, hand }: SideLimits) -> TokenStream {
    let (max, per_file, hand) =
        (option(max), option(per_file), Ident::new(&format!("{hand:?}"), Span::call_site()));
    quote!(SideLimits { min: #min, max: #max, per_file: #per_file, on: #on, hand: Holder::#hand })
}

fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}
