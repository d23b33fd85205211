//! `game!`, and the macros of the games that it declares.
//!
//! `game!` works in three steps:
//!
//! 1. `declaration` parses the module, and `game_keys` and `piece_keys` its attributes.
//! 2. `table` validates it, and builds the `Game` that describes it, with `board` and `kinds`.
//! 3. `items` writes the expansion. After an error, `stand_in` writes one instead.
//!
//! The expansion defines the game's own `macros`, such as `position!`.

mod board;
mod declaration;
mod game_keys;
mod items;
mod keys;
mod kinds;
mod macros;
mod move_type;
mod piece_keys;
mod spellings;
mod stand_in;
mod table;
mod table_tokens;
mod zone;

use proc_macro2::{TokenStream, TokenTree};
use syn::Result;
use syn::parse::ParseStream;

use self::declaration::Declaration;
pub(crate) use self::macros::*;

pub(crate) fn game(input: ParseStream<'_>) -> Result<TokenStream> {
    let sashite: TokenTree = input.parse()?;
    let tokens: TokenStream = input.parse()?;
    let expansion = declare(&sashite, tokens.clone());
    Ok(expansion.unwrap_or_else(|error| stand_in::expand(&sashite, tokens, error)))
}

fn declare(sashite: &TokenTree, tokens: TokenStream) -> Result<TokenStream> {
    let declaration = syn::parse2::<Declaration>(tokens)?;
    let valid = table::compile(&declaration)?;
    let source = declaration.table_source().to_string();
    let id = macros::register(valid.game, &source, declaration.module.name.span());
    Ok(items::expand(sashite, &declaration, &valid, id, &source))
}
