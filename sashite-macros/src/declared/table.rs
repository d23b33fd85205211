//! Validates a declaration and builds its table, the `Game`.
//!
//! The parts of the table are leaked, because `Game` is made to be a static in the user's program.

use proc_macro2::Span;
use sashite_formats::arguments::text::TextArgument;
use sashite_syntax::game::{Game, GameOptions, LookupTables, state_len, with_room};
use sashite_syntax::read;
use sashite_syntax::report::{Fact, Shown};
use sashite_syntax::text::TextKind;
use sashite_syntax::text::limits::GAME_KINDS;
use sashite_syntax::token::Side;
use syn::{Error, Result};

use super::declaration::{Declaration, is_reserved_type};
use super::game_keys::{CounterKey, GameKeys};
use super::keys::parentheses;
use super::{board, kinds};

/// What a declaration says, once it has passed every check.
pub(super) struct ValidDeclaration {
    pub(super) game: &'static Game,
    /// Some keys only add items to the module, and leave no trace in the table.
    pub(super) keys: GameKeys,
    /// The bytes of the `GameState` that the key `start` gives.
    pub(super) start: Option<Vec<u8>>,
}

/// Builds the table, or returns the first error, which points at the token that caused it.
pub(super) fn compile(declaration: &Declaration) -> Result<ValidDeclaration> {
    let module = &declaration.module;
    let Some(attribute) = module.key_lists.first() else {
        let message = "expected `#[game(shape = [8, 8], styles = \"C\")]` on this module";
        return Err(Error::new(module.name.span(), message));
    };
    let keys = GameKeys::parse(&module.key_lists)?;
    check_enum(declaration, &keys)?;
    let base = board::game_without_kinds(&module.name, &keys, parentheses(attribute))?;
    let (kinds, forbidden) = kinds::compile(base, &keys, &declaration.variants)?;

    // Only FEEN can write a style, so elsewhere a position in a second style would silently change
    // when it is written and read back. Such a game keeps only its first style.
    let styles = if base.notation.is_feen() { base.styles } else { &base.styles[..1] };
    let has_wall = keys.wall.is_some();
    let with_start = |start| -> &'static Game {
        let tables = LookupTables::of(kinds).with_empty(keys.empty.map(|empty| empty.value));
        Box::leak(Box::new(Game { styles, kinds, has_wall, start, forbidden, tables, ..*base }))
    };
    let mut game = with_start(None);
    check_counter_lines(game, &keys.counters)?;
    if let Some(key) = keys.serde {
        check_kinds_can_be_stored(game, key)?;
    }
    let mut start = None;
    if let Some(text) = &keys.start {
        // The text is read by a game that has no `startpos` yet, so it cannot refer to itself.
        start = Some(start_state(game, text)?);
        game = with_start(Some(text.value.clone().leak()));
    }
    Ok(ValidDeclaration { game, keys, start })
}

/// Checks the enum's name and its number of variants.
fn check_enum(declaration: &Declaration, keys: &GameKeys) -> Result<()> {
    let name = &declaration.kind_enum.name;
    if is_reserved_type(name, keys.moves.is_some()) {
        let message = format!("`game!` declares `{name}` itself; call the enum `Kind`");
        return Err(Error::new(name.span(), message));
    }
    let count = declaration.variants.len();
    // A wall takes the place of one kind.
    let limit = GAME_KINDS - usize::from(keys.wall.is_some());
    if !(1..=limit).contains(&count) {
        let message = format!("found {count} kinds, expected from 1 to the limit of {limit}");
        return Err(Error::new(name.span(), message));
    }
    Ok(())
}

/// Checks that a picture can tell the line of each counter from the lines above it. It reads their
/// names in any case.
fn check_counter_lines(game: &'static Game, counters: &[CounterKey]) -> Result<()> {
    let mut names = Vec::new();
    for fact in Shown::blank(Some(game), Side::First).possible_facts() {
        let name = fact.to_string().trim().to_ascii_lowercase();
        if let Fact::Counter(_, index) = fact
            && names.contains(&name)
        {
            let message = format!(
                "a diagram of this game already has a line \"{name}\"; give this counter another name"
            );
            return Err(Error::new(counters[index].name.span(), message));
        }
        names.push(name);
    }
    Ok(())
}

/// Checks that the text of each kind is read as that kind, with no style to go by.
fn check_kinds_can_be_stored(game: &'static Game, key: Span) -> Result<()> {
    for kind in game.piece_kinds() {
        let text = kind.written_alone().to_string();
        if read::piece(game, &text).is_err() {
            let message = format!(
                "`serde` stores a kind as its spelling, but `{kind}` shares \"{text}\" with a kind of another style"
            );
            return Err(Error::new(key, message));
        }
    }
    Ok(())
}

/// Checks that the value of `start` is a position alone, and gives the bytes of its `GameState`.
fn start_state(game: &'static Game, text: &TextArgument) -> Result<Vec<u8>> {
    with_room(game, |buffer, state| {
        read::declared(&text.value, TextKind::Bare, GameOptions::DEFAULT, buffer, state)
            .map_err(|error| Error::new(text.span, error.report(&text.value)))?;
        Ok(state.0[..state_len(game)].to_vec())
    })
}
