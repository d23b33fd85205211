//! What an invalid declaration expands to: its error, inside a stand-in for the game's module.
//!
//! Without a module, every use of the game would be another error, and would bury the real one. The
//! compiler reports nothing more about a type that contains an error. So the `compile_error!` is
//! put where an array's length goes in the types `Position` and `Square`, and each of the game's
//! macros expands to a value of the type `Position`.

use std::sync::atomic::{AtomicU64, Ordering};

use proc_macro2::{Delimiter, Ident, Literal, TokenStream, TokenTree};
use quote::quote;
use syn::Error;

use super::declaration::{ALL, is_reserved_type, missing_derives};
use super::macros;

/// A counter is enough for the ids of stand-ins. Their crate fails to build, so they cannot clash
/// with the ids of another crate.
static NEXT_ID: AtomicU64 = AtomicU64::new(0);

/// The stand-in module, or the error alone if no module can be found in the `declaration`.
pub(super) fn expand(sashite: &TokenTree, declaration: TokenStream, error: Error) -> TokenStream {
    let error = error.into_compile_error();
    let declares_moves = has_key(&declaration, "moves");
    let is_stored = has_key(&declaration, "serde");
    let Some(module) = LooseItem::find(declaration, "mod") else { return error };
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    let id_literal = Literal::u64_unsuffixed(id);
    let holder = quote!(#sashite::__private::PositionOf<#id_literal>);
    let value = quote!(<#holder as #sashite::__private::Literal<_>>::VALUE);
    let fronts = macros::fronts(declares_moves).map(|front| front.define_with_body(id, &value));
    let name = module.name;
    let body = module_body(sashite, &id_literal, module.body, declares_moves, is_stored);
    let move_type = declares_moves.then(|| move_type(sashite, &id_literal));
    quote! {
        #[allow(unused, missing_docs, unreachable_pub)]
        pub mod #name {
            #body

            pub struct __Position<T>(T);
            pub struct __Square<T>(T);
            pub type Position = __Position<[(); #error]>;
            pub type Square = __Square<Position>;
            #move_type

            mod __table {
                pub(super) static GAME: super::Position = ::core::panic!();
            }

            impl #sashite::__private::Literal<Position> for #holder {
                const VALUE: Position = ::core::panic!();
            }

            #(#fronts)*
        }
    }
}

/// A `Move` whose fields contain the error. It is a real enum, because the compiler would still
/// report a pattern that names a variant of any other type.
fn move_type(sashite: &TokenTree, id: &Literal) -> TokenStream {
    let derives = missing_derives(&[]);
    let declared = quote!(#sashite::__private::declared::prelude::DeclaredMove);
    quote! {
        #derives pub enum Move {
            Step { from: Square, to: Square, promotion: Position },
            Drop { kind: Position, to: Square },
            Pass,
        }

        impl Move {
            const fn __from_declared(_: #declared) -> Self { Self::Pass }
            const fn __declared(self) -> #declared { #declared::Pass }
        }

        #sashite::__declared_moves!(#id);
    }
}

/// Whether the word `wanted` stands in a `#[game(...)]`. What a key adds is the user's to define if
/// the key is not there.
fn has_key(declaration: &TokenStream, wanted: &str) -> bool {
    let inside = |token: &TokenTree| match token {
        TokenTree::Group(group) => Vec::from_iter(group.stream()),
        _ => Vec::new(),
    };
    declaration.clone().into_iter().any(|token| match &inside(&token)[..] {
        [name, keys] if name.to_string() == "game" => {
            inside(keys).iter().any(|key| key.to_string() == wanted)
        }
        _ => false,
    })
}

/// The user's own items, with stand-ins for the enum and for `Piece`.
///
/// The enum stays a real enum where it can, because the user may import its variants.
fn module_body(
    sashite: &TokenTree,
    id: &Literal,
    body: TokenStream,
    declares_moves: bool,
    is_stored: bool,
) -> TokenStream {
    let Some(kind_enum) = LooseItem::find(body, "enum") else {
        return quote!(
            pub type Kind = Position;
            pub type Piece = Position;
        );
    };
    let LooseItem { before, name, body: enum_body, after } = kind_enum;
    let enum_name =
        if is_reserved_type(&name, declares_moves) { quote!(Kind) } else { quote!(#name) };
    let variants = variant_names(enum_body);
    let has_reserved_variant = variants.iter().any(|variant| variant == ALL);
    let types = if variants.is_empty() || has_reserved_variant {
        quote!(pub type #enum_name = Position; pub type Piece = Position;)
    } else {
        let derives = missing_derives(&[]);
        let count = Literal::usize_unsuffixed(variants.len());
        let serde_impls = is_stored.then(|| {
            quote!(#sashite::__private::declared::with_serde! { #sashite::__declared_stored!(#enum_name, all(), all()); })
        });
        quote! {
            #derives pub enum #enum_name { #(#variants),* }
            #sashite::__declared_pieces!(#id, #count, #enum_name: #(#variants "" [])*);
            #serde_impls
        }
    };
    quote!(#(#before)* #types #(#after)*)
}

/// The names of an enum's variants, without repeats. The body may be malformed, so a variant's name
/// is taken to be the first identifier between two commas.
fn variant_names(enum_body: TokenStream) -> Vec<Ident> {
    let tokens: Vec<TokenTree> = enum_body.into_iter().collect();
    let mut names = Vec::new();
    for variant in tokens.split(|token| token.to_string() == ",") {
        if let Some(name) = variant.iter().find_map(as_identifier)
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names
}

/// Parsing the token refuses a keyword, and sees through the invisible group of a forwarded name.
fn as_identifier(token: &TokenTree) -> Option<Ident> {
    syn::parse2(token.clone().into()).ok()
}

/// An item of the form `keyword name { body }`, found among tokens that may not be valid Rust.
struct LooseItem {
    /// The items before this one. This one's attributes and visibility are left out.
    before: Vec<TokenTree>,
    name: Ident,
    body: TokenStream,
    after: Vec<TokenTree>,
}

impl LooseItem {
    /// Finds the item at the first `keyword`.
    fn find(tokens: TokenStream, keyword: &str) -> Option<Self> {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let keyword_index = tokens.iter().position(|token| token.to_string() == keyword)?;
        let [name, TokenTree::Group(body), after @ ..] = &tokens[keyword_index + 1..] else {
            return None;
        };
        let previous_end = tokens[..keyword_index].iter().rposition(ends_item);
        let start = previous_end.map_or(0, |index| index + 1);
        Some(Self {
            before: tokens[..start].to_vec(),
            name: as_identifier(name)?,
            body: body.stream(),
            after: after.to_vec(),
        })
    }
}

/// True for braces or a semicolon, with which every item ends.
fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => token.to_string() == ";",
    }
}
