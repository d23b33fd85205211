//! A declared game's own macros, such as `position!` and `square!`.
//!
//! Each is a *front*, a `macro_rules!` macro that `game!` defines in the module, and the procedural
//! macro to which that passes its arguments: `position!` calls `declared_position`.
//!
//! A procedural macro cannot look up an item, so each call carries the game's id and the source of
//! its declaration.

use std::collections::BTreeMap;
use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use sashite_formats::Heap;
use sashite_formats::arguments::options;
use sashite_formats::arguments::text::Role;
use sashite_syntax::declared::DeclaredMove;
use sashite_syntax::game::Game;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read;
use sashite_syntax::text::{Store, TextKind};
use syn::parse::ParseStream;
use syn::{LitStr, Result};

use super::declaration::Declaration;
use super::table;
use crate::call::Call;
use crate::position::CheckedLiteral;

/// A macro of the game's module, which passes its arguments on to a procedural macro.
pub(super) struct Front {
    name: &'static str,
    procedural_macro: &'static str,
    doc: &'static str,
}

const FRONTS: [Front; 5] = [
    Front {
        name: "position",
        procedural_macro: "declared_position",
        doc: "A constant [`Position`], checked while compiling. The option `partial` skips each `min`, and `diagram` reads a picture.",
    },
    Front {
        name: "position_str",
        procedural_macro: "declared_position_str",
        doc: "Checks a text as `position!` does, and gives it as a `&'static str`. With `verbatim`, any text comes back unchanged, and in a game with the key `moves` it may have moves.",
    },
    Front {
        name: "include_book",
        procedural_macro: "declared_book",
        doc: "A `Book` of [`Position`]s from a file, each checked while compiling. It takes options such as `partial` and `column`.",
    },
    Front {
        name: "square",
        procedural_macro: "declared_square",
        doc: "A [`Square`] by its name, as a constant or a pattern.",
    },
    Front {
        name: "piece",
        procedural_macro: "declared_piece",
        doc: "A [`Piece`] by its spelling, as a constant or a pattern.",
    },
];

const MOVE_FRONTS: [Front; 2] = [
    Front {
        name: "mv",
        procedural_macro: "declared_move",
        doc: "A [`Move`] by its text, as a constant or a pattern.",
    },
    Front {
        name: "moves",
        procedural_macro: "declared_moves",
        doc: "An array of [`Move`]s, from a text that has blanks between them.",
    },
];

/// The macros of a game, which may have the key `moves`.
pub(super) fn fronts(declares_moves: bool) -> impl Iterator<Item = Front> {
    FRONTS.into_iter().chain(MOVE_FRONTS.into_iter().filter(move |_| declares_moves))
}

impl Front {
    /// Defines the macro for the game that has this `id`, and whose declaration is `source`.
    pub(super) fn define(&self, sashite: &TokenTree, id: u64, source: &str) -> TokenStream {
        let procedural_macro = Ident::new(self.procedural_macro, Span::call_site());
        let id_literal = Literal::u64_unsuffixed(id);
        let body = quote!(#sashite::__private::#procedural_macro!(#id_literal #source #sashite $($arguments)*));
        self.define_with_body(id, &body)
    }

    /// Defines the macro so that it expands to `body`, which may use its `$arguments`.
    pub(super) fn define_with_body(&self, id: u64, body: &TokenStream) -> TokenStream {
        let rules = quote!(($($arguments:tt)*) => { #body };);
        let name = Ident::new(self.name, Span::call_site());
        let doc = self.doc;
        // An editor shows the name and docs of a macro's definition, whatever re-exports it, and
        // offers no hidden macro of another crate. So there the definition has the plain name.
        // rust-analyzer lets other crates reach it without `#[macro_export]`, which the compiler
        // does not (E0364).
        if is_in_rust_analyzer() {
            return quote! {
                #[doc = #doc]
                macro_rules! #name { #rules }

                pub use #name;
            };
        }
        // `#[macro_export]` puts a macro at the root of the crate, where the names of two games'
        // macros would clash. So the exported name is hidden and contains the game's id, and the
        // module re-exports it under the plain name.
        let hidden = Ident::new(&format!("__{name}_{id:016x}"), Span::call_site());
        quote! {
            #[doc(hidden)]
            #[macro_export]
            #[allow(non_local_definitions)]
            macro_rules! #hidden { #rules }

            #[doc = #doc]
            #[doc(inline)]
            #[allow(unused_imports)]
            pub use #hidden as #name;
        }
    }
}

/// Whether rust-analyzer is expanding this macro, which it does in a program of its own.
/// `cfg(rust_analyzer)` would not serve, since it is not set for a crate from a registry.
fn is_in_rust_analyzer() -> bool {
    let Ok(program) = env::current_exe() else { return false };
    program.file_name().is_some_and(|name| name.to_string_lossy().starts_with("rust-analyzer"))
}

pub(crate) fn declared_position(input: ParseStream<'_>) -> Result<TokenStream> {
    let declared = DeclaredGame::parse(input)?;
    let call = Call::parse(input, Role::FromStr("Position"))?;
    let options = options::parse(input, &options::of_value_macro(options::DECLARED))?;
    let grammar = Grammar::Game(declared.game, options.game);
    let read = |text: &str| read::declared_literal(declared.game, text, options.game);
    let state: Heap = if options.diagram {
        call.read_picture(&call.picture(grammar)?, read)?
    } else {
        read(&call.text.value).map_err(|error| call.position_error(&error, grammar))?
    };
    let empty = declared.empty_position(&call);
    let state = Literal::byte_string(state.bytes());
    Ok(quote!(#empty.__with(#state)))
}

pub(crate) fn declared_position_str(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, .. } = DeclaredGame::parse(input)?;
    let call = Call::parse(input, Role::FromStr("Position"))?;
    let options = options::parse(input, &options::of_text_macro(options::DECLARED))?;
    let grammar = Grammar::Game(game, options.game);
    // Moves cannot be played, so only a text that comes back as it is may have them.
    let may_have_moves = game.moves.is_some() && options.verbatim && !options.diagram;
    if !may_have_moves {
        return Ok(CheckedLiteral::new(call, grammar, TextKind::Literal, options)?.into_text());
    }
    read::declared_command_literal(game, &call.text.value, options.game)
        .map_err(|error| call.position_error(&error, grammar))?;
    Ok(LitStr::new(&call.text.value, call.span()).into_token_stream())
}

pub(crate) fn declared_square(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::ConstParse("Square"))?;
    let index = read::square(game, &call.text.value).map_err(|error| call.error(&error))?;
    Ok(constant_path(&call, quote!(SquareOf), &id, index as u64))
}

pub(crate) fn declared_piece(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::FromStr("Piece"))?;
    let piece_id = read::piece(game, &call.text.value).map_err(|error| call.error(&error))?;
    Ok(constant_path(&call, quote!(PieceOf), &id, piece_id.0.into()))
}

pub(crate) fn declared_move(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::FromStr("Move"))?;
    let found = read::declared_move(game, &call.text.value).map_err(|error| call.error(&error))?;
    Ok(constant_path(&call, quote!(MoveOf), &id, found.code()))
}

pub(crate) fn declared_moves(input: ParseStream<'_>) -> Result<TokenStream> {
    let DeclaredGame { game, id } = DeclaredGame::parse(input)?;
    let call = Call::parse_alone(input, Role::FromStr("Move"))?;
    let moves = read::declared_moves(game, &call.text.value).map_err(|error| call.error(&error))?;
    let path_of = |found: DeclaredMove| constant_path(&call, quote!(MoveOf), &id, found.code());
    let paths: Vec<TokenStream> = moves.map(path_of).collect();
    if paths.is_empty() {
        // `[]` would leave the type of its items unknown.
        let any_move = path_of(DeclaredMove::Pass);
        return Ok(quote!([#any_move; 0]));
    }
    Ok(quote!([#(#paths),*]))
}

/// The path of a constant, which is both an expression and a pattern. It has the user's span, so
/// that the compiler reports a repeated `match` arm.
fn constant_path(call: &Call, holder: TokenStream, id: &TokenTree, code: u64) -> TokenStream {
    let sashite = &call.sashite;
    let code = Literal::u64_unsuffixed(code);
    quote_spanned!(call.span()=> <#sashite::__private::#holder<#id, #code> as #sashite::__private::Literal<_>>::VALUE)
}

/// Every game has an `include_book!`. Without the `book` feature, it only says what is missing.
#[cfg(not(feature = "book"))]
pub(crate) fn declared_book(input: ParseStream<'_>) -> Result<TokenStream> {
    input.parse::<TokenStream>()?;
    Err(syn::Error::new(Span::call_site(), "`include_book!` needs the `book` feature of sashite"))
}

/// The tables of the games that this run of the compiler has seen, by id. It is a cache that compiles
/// each source only once. The tables are leaked, because a `ParseError` holds a `&'static Game`.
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
    let package = ["CARGO_CRATE_NAME", "CARGO_PKG_VERSION"].map(|name| env::var(name).ok());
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
    id: TokenTree,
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
