//! The syntax of a declaration: a module that starts with an enum. Its keys are read by `keys`.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token, braced, token};

pub(super) struct Declaration {
    pub(super) module: Item,
    /// Such as the module's `//!` comments.
    pub(super) inner_attributes: TokenStream,
    pub(super) kind: Item,
    pub(super) variants: Vec<Item>,
    /// The items after the enum.
    pub(super) rest: TokenStream,
}

/// The head of the module, of the enum, or of a variant.
pub(super) struct Item {
    /// The user's own, docs included.
    pub(super) attributes: TokenStream,
    /// The parentheses of each `#[game]` or `#[piece]`.
    pub(super) ours: Vec<Group>,
    pub(super) visibility: TokenStream,
    pub(super) name: Ident,
}

impl Declaration {
    pub(super) fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (body, list, mut inner_attributes, mut variants);
        let module = Item::parse(input, "game", Some("mod"))?;
        braced!(body in input);
        inner_attributes = TokenStream::new();
        while body.peek(Token![#]) && body.peek2(Token![!]) {
            inner_attributes.extend([body.parse::<TokenTree>()?, body.parse()?, body.parse()?]);
        }
        let kind = Item::parse(&body, "", Some("enum"))?;
        braced!(list in body);
        variants = Vec::new();
        while !list.is_empty() {
            variants.push(Item::parse(&list, "piece", None)?);
            if !list.is_empty() && list.parse::<Option<Token![,]>>()?.is_none() {
                return Err(
                    list.error("expected `,`: a kind is a name, with no fields and no value")
                );
            }
        }
        if !input.is_empty() {
            return Err(input.error("expected the end: `game!` declares one module"));
        }
        Ok(Self { module, inner_attributes, kind, variants, rest: body.parse()? })
    }

    /// The declaration without what its table does not depend on.
    pub(super) fn essence(&self) -> TokenStream {
        let (game, module, kind) = (&self.module.ours, &self.module.name, &self.kind.name);
        let variants =
            self.variants.iter().map(|Item { ours, name, .. }| quote!(#(#[piece #ours])* #name));
        quote!(#(#[game #game])* mod #module { enum #kind { #(#variants),* } })
    }
}

impl Item {
    fn parse(input: ParseStream<'_>, ours: &str, keyword: Option<&str>) -> Result<Self> {
        let (mut attributes, mut groups, mut visibility) =
            (TokenStream::new(), Vec::new(), TokenStream::new());
        while input.peek(Token![#]) {
            let (pound, brackets): (TokenTree, Group) = (input.parse()?, input.parse()?);
            match (|input: ParseStream<'_>| arguments(input, ours)).parse2(brackets.stream())? {
                Some(group) => groups.push(group),
                None => attributes.extend([pound, brackets.into()]),
            }
        }
        if keyword.is_some() {
            // A forwarded `$vis` is an invisible group, which may be empty.
            if input.peek(Token![pub]) || input.cursor().group(Delimiter::None).is_some() {
                visibility.extend([input.parse::<TokenTree>()?]);
            }
            if input.peek(token::Paren) {
                visibility.extend([input.parse::<TokenTree>()?]);
            }
        }
        if let Some(keyword) = keyword {
            let span = input.span();
            if !input.parse::<TokenTree>().is_ok_and(|found| found.to_string() == keyword) {
                let form = "a game is `#[game(...)] pub mod name { pub enum Kind { ... } }`, with any other items after the enum";
                return Err(Error::new(span, format!("expected `{keyword}`\nhelp: {form}")));
            }
        }
        Ok(Self { attributes, ours: groups, visibility, name: input.parse()? })
    }
}

/// The parentheses of an attribute called `ours`, or `None` for any other attribute.
fn arguments(input: ParseStream<'_>, ours: &str) -> Result<Option<Group>> {
    let name = input.parse::<Ident>().ok();
    if let Some(name) = name.as_ref().filter(|&name| name == "cfg" && ours == "piece") {
        let help = "put `#[cfg]` before the whole `game!`";
        return Err(Error::new(name.span(), format!("a kind cannot be conditional\nhelp: {help}")));
    }
    let name = name.filter(|name| name == ours);
    let rest: Vec<TokenTree> = input.parse::<TokenStream>()?.into_iter().collect();
    match (name, &rest[..]) {
        (None, _) => Ok(None),
        (Some(_), [TokenTree::Group(group)]) => Ok(Some(group.clone())),
        (Some(name), _) => Err(Error::new(name.span(), format!("expected `#[{ours}(...)]`"))),
    }
}
