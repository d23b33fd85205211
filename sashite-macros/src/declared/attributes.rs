//! What the user's own attributes mean for the code that `game!` adds.
//!
//! A macro cannot evaluate the condition of a `#[cfg_attr]`, so it passes that on to the compiler.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use sashite_formats::rust::Applied;
use syn::punctuated::Punctuated;
use syn::{Attribute, Meta, Path, Token};

/// The trait `::core::#module::#name`. The full path works even if the user shadows the name.
struct CoreTrait {
    module: &'static str,
    name: &'static str,
}

/// The traits that the enum of kinds gains.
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

/// An attribute, and the condition of each `cfg_attr` that it stands in.
pub(super) struct Conditional {
    pub(super) meta: Meta,
    conditions: Vec<TokenStream>,
}

/// Each attribute called `name`, be it on its own or in a `cfg_attr`.
pub(super) fn named(attributes: &[Attribute], name: &str) -> Vec<Conditional> {
    let applied =
        attributes.iter().flat_map(|attribute| Applied::all_in(attribute.meta.to_token_stream()));
    // The compiler reports an attribute that is malformed.
    let parsed = applied.filter_map(|Applied { tokens, conditions, .. }| {
        let meta: Meta = syn::parse2(tokens.into_iter().collect()).ok()?;
        meta.path().is_ident(name).then_some(Conditional { meta, conditions })
    });
    parsed.collect()
}

/// The `cfg` condition under which `attributes` derive no trait called `name`, whatever its path.
pub(super) fn unless_derived(attributes: &[Attribute], name: &str) -> TokenStream {
    let is_wanted = |path: &Path| path.segments.last().is_some_and(|last| last.ident == name);
    let mut cases = Vec::new();
    for Conditional { meta, conditions } in named(attributes, "derive") {
        if let Meta::List(list) = meta
            && let Ok(paths) = list.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)
            && paths.iter().any(is_wanted)
        {
            cases.push(quote!(all(#(#conditions),*)));
        }
    }
    quote!(not(any(#(#cases),*)))
}

/// Derives each of the enum's traits that its `attributes` do not derive already.
pub(super) fn missing_derives(attributes: &[Attribute]) -> TokenStream {
    let mut derives = TokenStream::new();
    for CoreTrait { module, name } in TRAITS {
        let is_missing = unless_derived(attributes, name);
        let module = Ident::new(module, Span::call_site());
        let name = Ident::new(name, Span::call_site());
        derives.extend(quote!(#[cfg_attr(#is_missing, derive(::core::#module::#name))]));
    }
    derives
}
