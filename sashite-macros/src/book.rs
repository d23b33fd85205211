//! `include_feen!`, `include_fen!`, `include_sfen!`, and a declared game's `include_book!`.
//!
//! A file expands to one byte string. An array of positions would take minutes to compile.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sashite_formats::{Request, compile};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::limits::{FILE_MIB, MIB};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::arguments::call::Call;
use crate::arguments::file_options::FileKey;
use crate::arguments::key_list::KeyForm;
use crate::arguments::options::{self, Allowed, OptionKey, Options};
use crate::arguments::text::Role;
use crate::declared::DeclaredGame;
use crate::expand;

/// The options of every file.
const FILE: Allowed<'_> = &[
    KeyForm::new(OptionKey::File(FileKey::Column), "column = \"fen\""),
    KeyForm::new(OptionKey::File(FileKey::Encoding), "encoding = \"latin1\""),
];
const CHECKED_MOVES: KeyForm<OptionKey> =
    KeyForm::new(OptionKey::File(FileKey::Moves), "moves = \"bm am\"");
/// The options of a file whose moves can be played.
const MOVES: Allowed<'_> = &[
    KeyForm::new(OptionKey::File(FileKey::Plies), "plies"),
    KeyForm::new(OptionKey::File(FileKey::Depth), "plies = 20"),
    KeyForm::new(OptionKey::File(FileKey::MinCount), "min_count = 2"),
    KeyForm::new(OptionKey::File(FileKey::Mainline), "mainline"),
    KeyForm::new(OptionKey::File(FileKey::Results), "results"),
    CHECKED_MOVES,
    KeyForm::new(OptionKey::File(FileKey::Played), "played = \"Moves\""),
];

pub(crate) fn include_feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::FEEN, &[options::LENIENT], FILE].concat())?;
    book_constant(&call, quote!(Position), Grammar::Feen(options.feen), &options)
}

pub(crate) fn include_fen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::FEN, MOVES, FILE].concat())?;
    book_constant(&call, quote!(Fen), Grammar::Game(&CHESS, options.game), &options)
}

pub(crate) fn include_sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::SFEN, MOVES, FILE].concat())?;
    book_constant(&call, quote!(Sfen), Grammar::Game(&SHOGI, options.game), &options)
}

pub(crate) fn game_book(input: ParseStream<'_>) -> Result<TokenStream> {
    let declared = DeclaredGame::parse(input)?;
    let call = Call::parse(input, Role::Path)?;
    let moves: Allowed<'_> = if declared.game.declares_moves { &[CHECKED_MOVES] } else { &[] };
    let strictness = [options::REFUSE_DOUBTS, options::LENIENT];
    let options = options::parse(input, &[options::GAME, &strictness, moves, FILE].concat())?;
    let grammar = Grammar::Game(declared.game, options.game);
    let bytes = include(&call, grammar, &options)?;
    let sashite = &call.sashite;
    let empty = declared.empty_position(&call);
    Ok(quote!(#sashite::__private::book_of(&#empty, #bytes)))
}

/// A constant `Book` whose entries have the type `sashite::#entry_type`.
fn book_constant(
    call: &Call,
    entry_type: TokenStream,
    grammar: Grammar,
    options: &Options,
) -> Result<TokenStream> {
    let sashite = &call.sashite;
    let bytes = include(call, grammar, options)?;
    let book_type = quote!(Book<#sashite::#entry_type>);
    let value = quote!(#sashite::__private::book(#bytes));
    Ok(expand::constant(call, book_type, value))
}

/// Reads the file that `call` names, and gives an expression for the bytes of its book.
fn include(call: &Call, grammar: Grammar, options: &Options) -> Result<TokenStream> {
    let plies = options.file.plies()?;
    let path = absolute_path(&call.text.value);
    let contents = read_within_limit(&path).map_err(|cause| cannot_read(call, &path, &cause))?;
    let request = Request {
        path: &call.text.value,
        grammar,
        lenient: options.game.lenient,
        encoding: options.file.encoding,
        plies,
        column: options.file.column.as_deref(),
        moves: &options.file.moves,
        played: &options.file.played,
    };
    let book = compile(&request, &contents)
        .map_err(|reports| Error::new(call.span(), reports.join("\n\n")))?;
    Ok(bytes_expression(call, &path, &book))
}

/// Resolves a path from the folder of the user's `Cargo.toml`.
///
/// The expansion passes the path to `include_bytes!`, which would resolve a relative one from the
/// source file instead.
fn absolute_path(written: &str) -> PathBuf {
    let root = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let path = Path::new(&root).join(written);
    path::absolute(&path).unwrap_or(path)
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    const LIMIT: u64 = FILE_MIB as u64 * MIB;
    let too_large =
        || io::Error::other(format!("the file is larger than the limit of {FILE_MIB} MiB"));
    let file = File::open(path)?;
    if file.metadata()?.len() > LIMIT {
        return Err(too_large());
    }
    // A pipe or a device has no length to check, so the read is bounded too.
    let mut bytes = Vec::new();
    let len = file.take(LIMIT + 1).read_to_end(&mut bytes)?;
    if len as u64 > LIMIT {
        return Err(too_large());
    }
    Ok(bytes)
}

fn cannot_read(call: &Call, path: &Path, cause: &io::Error) -> Error {
    let is_relative = Path::new(&call.text.value).is_relative();
    let help = if cause.kind() == io::ErrorKind::NotFound && is_relative {
        "\nhelp: a relative path starts at the folder of the crate's Cargo.toml"
    } else {
        ""
    };
    Error::new(call.span(), format!("cannot read {}: {cause}{help}", path.display()))
}

/// An expression for a reference to `bytes`, which were compiled from the file at `path`.
fn bytes_expression(call: &Call, path: &Path, bytes: &[u8]) -> TokenStream {
    let sashite = &call.sashite;
    let path = path.to_string_lossy();
    let variables = &call.text.variables;
    let len = Literal::usize_unsuffixed(bytes.len());
    let bytes = Literal::byte_string(bytes);
    // The unused `include_bytes!` and `env!` tell cargo to rebuild when the file or a variable
    // changes. The bytes are in a static, because a constant would be copied for each use.
    quote!({
        let _ = (#sashite::__private::include_bytes!(#path), #(#sashite::__private::env!(#variables)),*);
        static BYTES: #sashite::__private::Bytes<#len> = *#bytes;
        &BYTES
    })
}
