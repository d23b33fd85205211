//! The `#[derive]` that `game!` adds to the enum of kinds.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;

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
pub(super) fn missing_from(attributes: &TokenStream) -> TokenStream {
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

/// The text of every token inside a `#[derive(...)]`. A trait's name is among them, whatever its
/// path.
fn derived_names(attributes: &TokenStream) -> Vec<String> {
    let mut names = Vec::new();
    for token in attributes.clone() {
        if let TokenTree::Group(brackets) = token
            && let [attribute, TokenTree::Group(list)] = &Vec::from_iter(brackets.stream())[..]
            && attribute.to_string() == "derive"
        {
            names.extend(list.stream().into_iter().map(|token| token.to_string()));
        }
    }
    names
}
