//! The `#[derive]` that `game!` adds to the enum of kinds.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Attribute, Path, Token};

/// The trait `::core::#module::#name`. The full path works even if the user shadows the name.
struct CoreTrait {
    module: &'static str,
    name: &'static str,
}

const TRAITS: [CoreTrait; 8] = [
    CoreTrait { module: "clone", name: "Clone" },
    CoreTrait { module: "marker", name: "Copy" },
    CoreTrait { module: "fmt", name: "Debug" },
    CoreTrait { module: "hash", name: "Hash" },
    CoreTrait { module: "cmp", name: "PartialEq" },
    CoreTrait { module: "cmp", name: "Eq" },
    CoreTrait { module: "cmp", name: "PartialOrd" },
    CoreTrait { module: "cmp", name: "Ord" },
];

/// Derives each of the enum's traits that the user's `attributes` do not derive already.
pub(super) fn missing_from(attributes: &[Attribute]) -> TokenStream {
    let derived = derived_names(attributes);
    let mut paths = Vec::new();
    for CoreTrait { module, name } in TRAITS {
        if !derived.iter().any(|given| given == name) {
            let module = Ident::new(module, Span::call_site());
            let name = Ident::new(name, Span::call_site());
            paths.push(quote!(::core::#module::#name));
        }
    }
    quote!(#[derive(#(#paths),*)])
}

/// The last name of each path in a `#[derive(...)]`. The compiler reports one that is malformed.
fn derived_names(attributes: &[Attribute]) -> Vec<Ident> {
    let derives = attributes.iter().filter(|attribute| attribute.path().is_ident("derive"));
    let lists = derives
        .flat_map(|derive| derive.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated));
    lists.flatten().filter_map(|path| Some(path.segments.last()?.ident.clone())).collect()
}
