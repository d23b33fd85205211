//! The syntax of a declaration, which is a module that starts with an enum, and what the user's own
//! attributes on it mean for the code that `game!` adds. Its keys are read later.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use sashite_formats::rust::Applied;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{
    Attribute, Error, Fields, Meta, MetaList, Path, Result, Token, Variant, Visibility, braced,
};

/// The constant that the enum gains, which lists its variants. No variant can have this name.
pub(super) const ALL: &str = "ALL";

pub(super) struct Declaration {
    pub(super) module: ItemHead,
    /// The module's `#![...]` attributes, which include its `//!` comments.
    pub(super) inner_attributes: Vec<Attribute>,
    /// The enum of the kinds of piece.
    pub(super) kind_enum: ItemHead,
    pub(super) variants: Vec<ItemHead>,
    /// The items after the enum.
    pub(super) rest: TokenStream,
}

/// The attributes, visibility and name of the module, of the enum, or of a variant.
pub(super) struct ItemHead {
    /// The attributes that pass through to the expansion, docs included.
    pub(super) attributes: Vec<Attribute>,
    /// Each `#[game(...)]` or `#[piece(...)]`.
    pub(super) key_lists: Vec<MetaList>,
    pub(super) visibility: Visibility,
    pub(super) name: Ident,
}

impl Parse for Declaration {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let module = ItemHead::parse::<Token![mod]>(input)?.with_keys("game")?;
        let module_body;
        braced!(module_body in input);
        let inner_attributes = Attribute::parse_inner(&module_body)?;

        let kind_enum = ItemHead::parse::<Token![enum]>(&module_body)?;
        let enum_body;
        braced!(enum_body in module_body);
        let variants = enum_body.parse_terminated(Variant::parse, Token![,])?;
        let variants = variants.into_iter().map(ItemHead::of_variant).collect::<Result<_>>()?;

        if !input.is_empty() {
            return Err(input.error("expected the end: `game!` declares one module"));
        }
        let rest = module_body.parse()?;
        Ok(Self { module, inner_attributes, kind_enum, variants, rest })
    }
}

impl Declaration {
    /// The attribute that lets added code name the enum and its variants, if one is deprecated. It
    /// is left out otherwise, since a crate may forbid that lint.
    pub(super) fn allow_deprecated(&self) -> Option<TokenStream> {
        let mut heads = self.variants.iter().chain([&self.kind_enum]);
        let has_any =
            heads.any(|head| !attributes_named(&head.attributes, "deprecated").is_empty());
        has_any.then(|| quote!(#[allow(deprecated, reason = "it warns where the user names it")]))
    }

    /// The declaration reduced to what its table depends on: the names and the keys.
    pub(super) fn table_source(&self) -> TokenStream {
        let game_keys = &self.module.key_lists;
        let module_name = &self.module.name;
        let enum_name = &self.kind_enum.name;
        let variants = self
            .variants
            .iter()
            .map(|ItemHead { key_lists, name, .. }| quote!(#(#[#key_lists])* #name));
        quote!(#(#[#game_keys])* mod #module_name { enum #enum_name { #(#variants),* } })
    }
}

impl ItemHead {
    /// Reads all that stands before the braces of the module or the enum.
    fn parse<Keyword: Parse>(input: ParseStream<'_>) -> Result<Self> {
        const FORM: &str = "a game is `#[game(...)] pub mod name { pub enum Kind { ... } }`, with any other items after the enum";

        let attributes = Attribute::parse_outer(input)?;
        let visibility = input.parse()?;
        input
            .parse::<Keyword>()
            .map_err(|error| Error::new(error.span(), format!("{error}\nhelp: {FORM}")))?;
        Ok(Self { attributes, key_lists: Vec::new(), visibility, name: input.parse()? })
    }

    fn of_variant(variant: Variant) -> Result<Self> {
        const ONLY_A_NAME: &str = "a kind is a name, with no fields and no value";

        if !matches!(variant.fields, Fields::Unit) {
            return Err(Error::new_spanned(variant.fields, ONLY_A_NAME));
        }
        if let Some((_, value)) = variant.discriminant {
            return Err(Error::new_spanned(value, ONLY_A_NAME));
        }
        // A macro cannot evaluate `#[cfg]`, so the table would keep a kind that the enum has lost.
        if let Some(cfg) = attributes_named(&variant.attrs, "cfg").first() {
            let message =
                "a kind cannot be conditional\nhelp: put `#[cfg]` before the whole `game!`";
            return Err(Error::new_spanned(cfg.meta.path(), message));
        }
        let head = Self {
            attributes: variant.attrs,
            key_lists: Vec::new(),
            visibility: Visibility::Inherited,
            name: variant.ident,
        };
        head.with_keys("piece")
    }

    /// Takes the attributes called `name` out of those that pass through.
    fn with_keys(mut self, name: &str) -> Result<Self> {
        for attribute in self.attributes.extract_if(.., |found| found.path().is_ident(name)) {
            let Meta::List(list) = attribute.meta else {
                let message = format!("expected `#[{name}(...)]`");
                return Err(Error::new_spanned(attribute.path(), message));
            };
            self.key_lists.push(list);
        }
        Ok(self)
    }
}

/// True if the enum cannot have this `name`, because the module gains a type that has it.
pub(super) fn is_reserved_type(name: &Ident, declares_moves: bool) -> bool {
    ["Piece", "Square", "Position"].iter().any(|reserved| name == reserved)
        || (declares_moves && name == "Move")
}

/// The module in `core` and the name of each trait that the enum of kinds gains. The full path works
/// even if the user shadows the name.
const TRAITS: [(&str, &str); 8] = [
    ("clone", "Clone"),
    ("marker", "Copy"),
    ("fmt", "Debug"),
    ("hash", "Hash"),
    ("cmp", "PartialEq"),
    ("cmp", "Eq"),
    ("cmp", "PartialOrd"),
    ("cmp", "Ord"),
];

/// An attribute, and the condition of each `cfg_attr` that it stands in. A macro cannot evaluate
/// those, so it passes them on to the compiler.
struct Conditional {
    meta: Meta,
    conditions: Vec<TokenStream>,
}

/// Each attribute called `name`, be it on its own or in a `cfg_attr`.
fn attributes_named(attributes: &[Attribute], name: &str) -> Vec<Conditional> {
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
    for Conditional { meta, conditions } in attributes_named(attributes, "derive") {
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
    for (module, name) in TRAITS {
        let is_missing = unless_derived(attributes, name);
        let module = Ident::new(module, Span::call_site());
        let name = Ident::new(name, Span::call_site());
        derives.extend(quote!(#[cfg_attr(#is_missing, derive(::core::#module::#name))]));
    }
    derives
}
