//! `include_feen!`, `include_fen!`, `include_sfen!`, `include_polyglot!`, and a declared game's
//! `include_book!`.
//!
//! A file expands to one byte string. An array of positions would take minutes to compile.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sashite_formats::arguments::file_options::FileKey;
use sashite_formats::arguments::key_list::KeyForm;
use sashite_formats::arguments::options::{self, Allowed, OptionKey, Options};
use sashite_formats::arguments::text::Role;
use sashite_formats::{Request, check_polyglot, compile, cut_polyglot};
use sashite_syntax::book::{POLYGLOT_MIB, is_polyglot};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::limits::{FILE_MIB, MIB};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::call::Call;
use crate::declared::DeclaredGame;

/// The options of every file.
const FILE: Allowed<'_> = &[
    KeyForm::new(OptionKey::File(FileKey::Column), "column = \"fen\""),
    KeyForm::new(OptionKey::File(FileKey::Encoding), "encoding = \"latin1\""),
];
const CHECKED_MOVES: KeyForm<OptionKey> =
    KeyForm::new(OptionKey::File(FileKey::Moves), "moves = \"bm am\"");
/// The options that say which moves of a file's games become entries.
const CUT: Allowed<'_> = &[
    KeyForm::new(OptionKey::File(FileKey::Plies), "plies"),
    KeyForm::new(OptionKey::File(FileKey::Depth), "plies = 20"),
    KeyForm::new(OptionKey::File(FileKey::MinCount), "min_count = 2"),
    KeyForm::new(OptionKey::File(FileKey::Mainline), "mainline"),
];
const RESULTS: Allowed<'_> = &[KeyForm::new(OptionKey::File(FileKey::Results), "results")];
/// The options that name operations whose moves are to be played.
const MOVES: Allowed<'_> =
    &[CHECKED_MOVES, KeyForm::new(OptionKey::File(FileKey::Played), "played = \"Moves\"")];

/// Turns the bytes of a file into those of a book, or into messages.
type Compiler = fn(&Request<'_>, &[u8]) -> std::result::Result<Vec<u8>, Vec<String>>;

pub(crate) fn include_feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::FEEN, &[options::LENIENT], FILE].concat())?;
    book_constant(&call, quote!(Position), Grammar::Feen(options.feen), &options)
}

pub(crate) fn include_fen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::FEN, CUT, RESULTS, MOVES, FILE].concat())?;
    book_constant(&call, quote!(Fen), Grammar::Game(&CHESS, options.game), &options)
}

pub(crate) fn include_sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::SFEN, CUT, RESULTS, MOVES, FILE].concat())?;
    book_constant(&call, quote!(Sfen), Grammar::Game(&SHOGI, options.game), &options)
}

pub(crate) fn include_polyglot(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let first_option = input.cursor().punct().and_then(|(_, after_comma)| after_comma.ident());
    let options = options::parse(input, &[CUT, RESULTS, options::FEN, MOVES, FILE].concat())?;
    let bytes = if matches!(options.file.plies(), Ok(Some(_))) {
        include(&call, Grammar::Game(&CHESS, options.game), &options, cut_polyglot)?
    } else if let Some((name, _)) = first_option {
        let help = "a Polyglot book takes no options; for a file of games, add `plies`";
        let message = format!("the option `{name}` is for a book of plies\nhelp: {help}");
        return Err(Error::new(name.span(), message));
    } else {
        include_unchanged(&call)?
    };
    let sashite = &call.sashite;
    Ok(call.constant(quote!(Polyglot), quote!(#sashite::__private::polyglot(#bytes))))
}

pub(crate) fn declared_book(input: ParseStream<'_>) -> Result<TokenStream> {
    let declared = DeclaredGame::parse(input)?;
    let call = Call::parse(input, Role::Path)?;
    let moves: Allowed<'_> = if declared.game.moves.is_some() { &[CHECKED_MOVES] } else { &[] };
    let options =
        options::parse(input, &[options::DECLARED, &[options::LENIENT], moves, FILE].concat())?;
    let grammar = Grammar::Game(declared.game, options.game);
    let bytes = include(&call, grammar, &options, compile)?;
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
    let bytes = include(call, grammar, options, compile)?;
    let book_type = quote!(Book<#sashite::#entry_type>);
    let value = quote!(#sashite::__private::book(#bytes));
    Ok(call.constant(book_type, value))
}

/// Reads the file that `call` names, and gives an expression for the bytes of its book.
fn include(
    call: &Call,
    grammar: Grammar,
    options: &Options,
    compiler: Compiler,
) -> Result<TokenStream> {
    let plies = options.file.plies()?;
    let (path, contents) = read_file(call, FILE_MIB)?;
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
    let book = compiler(&request, &contents)
        .map_err(|reports| Error::new(call.span(), reports.join("\n\n")))?;
    let literal = Literal::byte_string(&book);
    Ok(bytes_expression(call, &path, book.len(), quote!(#literal)))
}

/// Checks the Polyglot book that `call` names, and gives an expression for its bytes. The compiler
/// reads them again, which is many times as fast as passing them in a literal.
fn include_unchanged(call: &Call) -> Result<TokenStream> {
    let (path, book) = read_file(call, POLYGLOT_MIB)?;
    check_polyglot(&call.text.value, &book).map_err(|report| Error::new(call.span(), report))?;
    Ok(bytes_expression(call, &path, book.len(), file_bytes(call, &path)))
}

/// The absolute path and the bytes of the file that `call` names, which has at most `mebibytes`.
///
/// The expansion passes the path to `include_bytes!`, which would resolve a relative one from the
/// source file, and not from the folder of the user's `Cargo.toml`.
fn read_file(call: &Call, mebibytes: usize) -> Result<(PathBuf, Vec<u8>)> {
    let written = Path::new(&call.text.value);
    let root = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let path = Path::new(&root).join(written);
    let path = path::absolute(&path).unwrap_or(path);
    let bytes = read_within(mebibytes, &path).map_err(|cause| {
        let mut message = format!("cannot read {}: {cause}", path.display());
        if cause.kind() == io::ErrorKind::NotFound && written.is_relative() {
            message += "\nhelp: a relative path starts at the folder of the crate's Cargo.toml";
        }
        Error::new(call.span(), message)
    })?;
    Ok((path, bytes))
}

/// Reads a file of at most this many `mebibytes`.
fn read_within(mebibytes: usize, path: &Path) -> io::Result<Vec<u8>> {
    /// Enough of a file to tell its format.
    const HEAD_BYTES: u64 = 4096;
    let limit = mebibytes as u64 * MIB;
    let file = File::open(path)?;
    let len = file.metadata()?.len();
    // A pipe or a device has no length to check, so the read is bounded too.
    let most = if len > limit { HEAD_BYTES } else { limit + 1 };
    let mut bytes = Vec::with_capacity(len.min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    if len.max(bytes.len() as u64) <= limit {
        return Ok(bytes);
    }
    let mut message = format!("the file is larger than the limit of {mebibytes} MiB");
    if mebibytes < POLYGLOT_MIB && is_polyglot(&bytes) {
        message += "\nhelp: it is a Polyglot book, which `include_polyglot!` reads with no option";
    }
    Err(io::Error::other(message))
}

/// An expression for a reference to the bytes of the file at `path`.
fn file_bytes(call: &Call, path: &Path) -> TokenStream {
    let sashite = &call.sashite;
    let path = path.to_string_lossy();
    quote!(#sashite::__private::include_bytes!(#path))
}

/// An expression for a reference to a book, which was made from the file at `path`. `bytes` is a
/// reference to its `len` bytes.
fn bytes_expression(call: &Call, path: &Path, len: usize, bytes: TokenStream) -> TokenStream {
    let sashite = &call.sashite;
    let file = file_bytes(call, path);
    let variables = &call.text.variables;
    let len = Literal::usize_unsuffixed(len);
    // The unused `include_bytes!` and `env!` tell cargo to rebuild when the file or a variable
    // changes. They are in a function that nothing calls, since a library would keep the whole file
    // with a constant. The bytes are in a static, because a constant would be copied for each use.
    quote!({
        fn _track() {
            let _ = (#file, #(#sashite::__private::env!(#variables)),*);
        }
        static BYTES: #sashite::__private::Bytes<#len> = *#bytes;
        &BYTES
    })
}
