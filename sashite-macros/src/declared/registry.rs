//! The tables of the games that this run of the compiler has seen, by id.
//!
//! A procedural macro cannot look up an item, so each call of a game's macro carries the game's id
//! and the source of its declaration. The registry is a cache that compiles each source only once.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use sashite_syntax::game::Game;
use syn::parse::ParseStream;
use syn::{LitStr, Result};

use super::declaration::Declaration;
use super::table;
use crate::call::Call;

/// The tables are leaked, because a `ParseError` holds a `&'static Game`.
static GAMES: Mutex<BTreeMap<u64, &'static Game>> = Mutex::new(BTreeMap::new());

fn lock_games() -> MutexGuard<'static, BTreeMap<u64, &'static Game>> {
    GAMES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Records a game whose module is named at `place`, and returns its id.
///
/// The id tells this game from every other in a program, even from one with the same declaration.
/// So it is a hash of the crate and the place as well as the source.
pub(super) fn register(game: &'static Game, source: &str, place: Span) -> u64 {
    // `unwrap` converts to the compiler's own span, which knows its file and line.
    let place = place.unwrap();
    let package = ["CARGO_CRATE_NAME", "CARGO_PKG_VERSION"].map(|name| std::env::var(name).ok());
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    package.hash(&mut hasher);
    place.file().hash(&mut hasher);
    place.line().hash(&mut hasher);
    let mut id = hasher.finish();

    // A user's macro can declare the same game twice from one line, which gives the same hash.
    let mut games = lock_games();
    while games.contains_key(&id) {
        id = id.wrapping_add(1);
    }
    games.insert(id, game);
    id
}

/// The game that a macro call belongs to.
pub(crate) struct DeclaredGame {
    pub(crate) game: &'static Game,
    /// The game's id, as an integer literal.
    pub(super) id: TokenTree,
}

impl DeclaredGame {
    /// Reads the id and the source, which a game's macro passes before its other arguments.
    pub(crate) fn parse(input: ParseStream<'_>) -> Result<Self> {
        let id_token: TokenTree = input.parse()?;
        let source: TokenTree = input.parse()?;
        let id: u64 = id_token.to_string().parse().map_err(|error| input.error(error))?;

        let mut games = lock_games();
        if let Some(&game) = games.get(&id) {
            return Ok(Self { game, id: id_token });
        }

        // This process did not expand the declaration, which may be in another crate.
        let source = syn::parse2::<LitStr>(source.into())?.value();
        let declaration = syn::parse_str::<Declaration>(&source)?;
        let game = table::compile(&declaration)?.game;
        games.insert(id, game);
        Ok(Self { game, id: id_token })
    }

    /// An expression for the game's empty position.
    ///
    /// An expansion does not know the path of the game's module, so it cannot name `Position`. It
    /// gets a value of that type from a trait that `game!` implements for the id.
    pub(crate) fn empty_position(&self, call: &Call) -> TokenStream {
        let sashite = &call.sashite;
        let id = &self.id;
        quote!(<#sashite::__private::PositionOf<#id> as #sashite::__private::Literal<_>>::VALUE)
    }
}
