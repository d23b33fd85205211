//! Validates a declaration and builds its table, the `Game`.
//!
//! The parts of the table are leaked, because `Game` is made to be a static in the user's program.

use proc_macro2::Group;
use sashite_syntax::value::limits::GAME_KINDS;
use sashite_syntax::value::{Game, LookupTables};
use syn::ext::IdentExt;
use syn::{Error, Result};

use super::declaration::{Declaration, ItemHead};
use super::keys::GameKeys;
use super::kinds::{self, CompiledKinds};
use super::{board, reserved, styles};

/// Builds the table, or returns the first error, which points at the token that caused it.
pub(super) fn compile(declaration: &Declaration) -> Result<&'static Game> {
    check_enum(declaration)?;
    let base = game_without_kinds(&declaration.module)?;
    let CompiledKinds { kinds, forbidden } = kinds::compile(base, &declaration.variants)?;
    // FEN and SFEN cannot write a style, so a position in a second style would silently change when
    // it is written and read back. Such a game keeps only its first style.
    let styles = if base.dialect.is_some() { &base.styles[..1] } else { base.styles };
    let game = Game { styles, kinds, forbidden, tables: LookupTables::of(kinds), ..*base };
    Ok(Box::leak(Box::new(game)))
}

/// Checks the enum's name and its number of variants.
fn check_enum(declaration: &Declaration) -> Result<()> {
    let name = &declaration.kind_enum.name;
    if reserved::is_type(name) {
        let message = format!("`game!` declares `{name}` itself; call the enum `Kind`");
        return Err(Error::new(name.span(), message));
    }
    let count = declaration.variants.len();
    if !(1..=GAME_KINDS).contains(&count) {
        let message = format!("found {count} kinds, expected from 1 to the limit of {GAME_KINDS}");
        return Err(Error::new(name.span(), message));
    }
    Ok(())
}

/// The game as `#[game]` alone describes it. The kinds are checked against this.
fn game_without_kinds(module: &ItemHead) -> Result<&'static Game> {
    let group = game_attribute(module)?;
    let keys = GameKeys::parse(group)?;
    let board = board::lay_out(&keys, group.span())?;
    let Some(style_letters) = keys.styles else {
        let message = "the styles are missing, expected their letters, such as `styles = \"C\"`";
        return Err(Error::new(group.span(), message));
    };
    // The letters are only checked here. The table keeps the text, since their order matters.
    styles::parse(&style_letters)?;
    Ok(Box::leak(Box::new(Game {
        name: module.name.unraw().to_string().leak(),
        board: board.layout,
        size: board.size,
        styles: style_letters.value.leak(),
        kinds: &[],
        dialect: keys.dialect.map(|dialect| dialect.value),
        forbidden: &[],
        tables: LookupTables::of(&[]),
        built_in: None,
    })))
}

/// The keys of the module's only `#[game]`.
fn game_attribute(module: &ItemHead) -> Result<&Group> {
    match &module.key_groups[..] {
        [group] => Ok(group),
        [_, second, ..] => {
            Err(Error::new(second.span(), "found a second `#[game]`, expected all keys in one"))
        }
        [] => {
            let message = "expected `#[game(shape = [8, 8], styles = \"C\")]` on this module";
            Err(Error::new(module.name.span(), message))
        }
    }
}
