//! What a refused declaration expands to: its error, in a module that silences every use of it.
//!
//! The compiler says nothing about a type that has an error in it. So the error is the length of an
//! array in the type of `Position` and `Square`, and each of the game's macros gives that type.

use std::sync::atomic::{AtomicU64, Ordering};

use proc_macro2::{Delimiter, Ident, Literal, TokenStream, TokenTree};
use quote::quote;
use syn::Error;

use super::items::{self, FRONTS};
use super::table::{ALL, TYPES};

/// The crate will not be built, so these numbers meet no other crate's.
static NEXT_ID: AtomicU64 = AtomicU64::new(0);

pub(super) fn expand(sashite: &TokenTree, declaration: TokenStream, error: Error) -> TokenStream {
    let error = error.into_compile_error();
    let Some(module) = Found::item(declaration, "mod") else { return error };
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    let number = Literal::u64_unsuffixed(id);
    let holder = quote!(#sashite::__private::PositionOf<#number>);
    let value = quote!(<#holder as #sashite::__private::Literal<_>>::VALUE);
    let fronts = FRONTS.map(|[name, _, doc]| items::front(name, doc, id, &value));
    let (name, body) = (module.name, body(sashite, &number, module.body));
    quote! {
        #[allow(unused, missing_docs, unreachable_pub)]
        pub mod #name {
            #body

            pub struct __Position<T>(T);
            pub struct __Square<T>(T);
            pub type Position = __Position<[(); #error]>;
            pub type Square = __Square<Position>;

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

/// The user's own items, with `Piece`. The enum stays one, since its variants can be imported.
fn body(sashite: &TokenTree, id: &Literal, body: TokenStream) -> TokenStream {
    let Some(Found { before, name, body: list, after }) = Found::item(body, "enum") else {
        return quote!(
            pub type Kind = Position;
            pub type Piece = Position;
        );
    };
    let kind = if TYPES.iter().any(|taken| name == taken) { quote!(Kind) } else { quote!(#name) };
    let (variants, derives) = (variants(list), items::derives(&TokenStream::new()));
    let count = Literal::usize_unsuffixed(variants.len());
    let types = match variants.is_empty() || variants.iter().any(|variant| variant == ALL) {
        true => quote!(pub type #kind = Position; pub type Piece = Position;),
        false => quote! {
            #derives pub enum #kind { #(#variants),* }
            #sashite::__game_pieces!(#id, #count, #kind: #(#variants "" [])*);
        },
    };
    quote!(#(#before)* #types #(#after)*)
}

/// The first name after each comma, once.
fn variants(list: TokenStream) -> Vec<Ident> {
    let (tokens, mut names): (Vec<TokenTree>, _) = (list.into_iter().collect(), Vec::new());
    for variant in tokens.split(|token| token.to_string() == ",") {
        let name = variant.iter().find_map(|token| syn::parse2(token.clone().into()).ok());
        names.extend(name.filter(|name| !names.contains(name)));
    }
    names
}

/// An item with a name and braces, among tokens that need not parse.
struct Found {
    /// Up to its attributes and visibility.
    before: Vec<TokenTree>,
    name: Ident,
    body: TokenStream,
    after: Vec<TokenTree>,
}

impl Found {
    fn item(tokens: TokenStream, keyword: &str) -> Option<Self> {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let at = tokens.iter().position(|token| token.to_string() == keyword)?;
        let [name, TokenTree::Group(body), after @ ..] = &tokens[at + 1..] else { return None };
        let ends_item = |token: &TokenTree| match token {
            TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
            _ => token.to_string() == ";",
        };
        let start = tokens[..at].iter().rposition(ends_item).map_or(0, |last| last + 1);
        Some(Self {
            before: tokens[..start].to_vec(),
            name: syn::parse2(name.clone().into()).ok()?,
            body: body.stream(),
            after: after.to_vec(),
        })
    }
}
