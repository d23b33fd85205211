//! The syntax of a declaration: a module that starts with an enum. Its keys are read later.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token, braced, token};

pub(super) struct Declaration {
    pub(super) module: ItemHead,
    /// The module's `#![...]` attributes, which include its `//!` comments.
    pub(super) inner_attributes: TokenStream,
    /// The enum of the kinds of piece.
    pub(super) kind_enum: ItemHead,
    pub(super) variants: Vec<ItemHead>,
    /// The items after the enum.
    pub(super) rest: TokenStream,
}

/// The attributes, visibility and name of the module, of the enum, or of a variant.
pub(super) struct ItemHead {
    /// The attributes that pass through to the expansion, docs included.
    pub(super) attributes: TokenStream,
    /// The parenthesised keys of each `#[game]` or `#[piece]`.
    pub(super) key_groups: Vec<Group>,
    pub(super) visibility: TokenStream,
    pub(super) name: Ident,
}

/// Which part of the declaration an [`ItemHead`] starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HeadOf {
    Module,
    Enum,
    Variant,
}

impl HeadOf {
    /// The name of the attribute that `game!` reads on this part.
    pub(super) fn attribute(self) -> Option<&'static str> {
        match self {
            Self::Module => Some("game"),
            Self::Enum => None,
            Self::Variant => Some("piece"),
        }
    }

    fn keyword(self) -> Option<&'static str> {
        match self {
            Self::Module => Some("mod"),
            Self::Enum => Some("enum"),
            Self::Variant => None,
        }
    }
}

impl Declaration {
    pub(super) fn parse(input: ParseStream<'_>) -> Result<Self> {
        let module = ItemHead::parse(input, HeadOf::Module)?;
        let module_body;
        braced!(module_body in input);
        let inner_attributes = inner_attributes(&module_body)?;

        let kind_enum = ItemHead::parse(&module_body, HeadOf::Enum)?;
        let enum_body;
        braced!(enum_body in module_body);
        let variants = variants(&enum_body)?;

        if !input.is_empty() {
            return Err(input.error("expected the end: `game!` declares one module"));
        }
        let rest = module_body.parse()?;
        Ok(Self { module, inner_attributes, kind_enum, variants, rest })
    }

    /// The declaration reduced to what its table depends on: the names and the keys.
    pub(super) fn table_source(&self) -> TokenStream {
        let game_keys = &self.module.key_groups;
        let module_name = &self.module.name;
        let enum_name = &self.kind_enum.name;
        let variants = self
            .variants
            .iter()
            .map(|ItemHead { key_groups, name, .. }| quote!(#(#[piece #key_groups])* #name));
        quote!(#(#[game #game_keys])* mod #module_name { enum #enum_name { #(#variants),* } })
    }
}

impl ItemHead {
    fn parse(input: ParseStream<'_>, part: HeadOf) -> Result<Self> {
        let mut attributes = TokenStream::new();
        let mut key_groups = Vec::new();
        while input.peek(Token![#]) {
            let pound: TokenTree = input.parse()?;
            let brackets: Group = input.parse()?;
            let parser = |input: ParseStream<'_>| key_group(input, part);
            match parser.parse2(brackets.stream())? {
                Some(group) => key_groups.push(group),
                None => attributes.extend([pound, brackets.into()]),
            }
        }
        let mut visibility = TokenStream::new();
        if let Some(keyword) = part.keyword() {
            visibility = parse_visibility(input)?;
            expect_keyword(input, keyword)?;
        }
        let name = input.parse()?;
        Ok(Self { attributes, key_groups, visibility, name })
    }
}

fn inner_attributes(input: ParseStream<'_>) -> Result<TokenStream> {
    let mut attributes = TokenStream::new();
    while input.peek(Token![#]) && input.peek2(Token![!]) {
        let pound: TokenTree = input.parse()?;
        let bang: TokenTree = input.parse()?;
        let brackets: TokenTree = input.parse()?;
        attributes.extend([pound, bang, brackets]);
    }
    Ok(attributes)
}

fn variants(input: ParseStream<'_>) -> Result<Vec<ItemHead>> {
    let mut variants = Vec::new();
    while !input.is_empty() {
        variants.push(ItemHead::parse(input, HeadOf::Variant)?);
        if !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
            return Err(input.error("expected `,`: a kind is a name, with no fields and no value"));
        }
    }
    Ok(variants)
}

/// Reads `pub`, a form such as `pub(crate)`, or nothing.
fn parse_visibility(input: ParseStream<'_>) -> Result<TokenStream> {
    let mut visibility = TokenStream::new();
    // A `$vis` that another macro forwards arrives as an invisible group, which may be empty.
    if input.peek(Token![pub]) || input.cursor().group(Delimiter::None).is_some() {
        visibility.extend([input.parse::<TokenTree>()?]);
    }
    if input.peek(token::Paren) {
        visibility.extend([input.parse::<TokenTree>()?]);
    }
    Ok(visibility)
}

fn expect_keyword(input: ParseStream<'_>, keyword: &str) -> Result<()> {
    let span = input.span();
    if input.parse::<TokenTree>().is_ok_and(|found| found.to_string() == keyword) {
        return Ok(());
    }
    let form = "a game is `#[game(...)] pub mod name { pub enum Kind { ... } }`, with any other items after the enum";
    Err(Error::new(span, format!("expected `{keyword}`\nhelp: {form}")))
}

/// Reads the inside of an attribute. Returns its parentheses if it is the attribute that `game!`
/// reads on this `part`, or `None` for any other attribute.
fn key_group(input: ParseStream<'_>, part: HeadOf) -> Result<Option<Group>> {
    let name = input.parse::<Ident>().ok();
    let rest: Vec<TokenTree> = input.parse::<TokenStream>()?.into_iter().collect();
    let Some(name) = name else { return Ok(None) };

    // A macro cannot evaluate `#[cfg]`, so the table would keep a kind that the enum has lost.
    if part == HeadOf::Variant && name == "cfg" {
        let help = "put `#[cfg]` before the whole `game!`";
        return Err(Error::new(name.span(), format!("a kind cannot be conditional\nhelp: {help}")));
    }
    let Some(attribute) = part.attribute() else { return Ok(None) };
    if name != attribute {
        return Ok(None);
    }
    match &rest[..] {
        [TokenTree::Group(group)] => Ok(Some(group.clone())),
        _ => Err(Error::new(name.span(), format!("expected `#[{attribute}(...)]`"))),
    }
}
