//! `include_feen!`, `include_fen!`, `include_sfen!`, and a declared game's `include_book!`.
//!
//! A file expands to one byte string. An array of positions would take minutes to compile.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::value::Grammar;
use sashite_syntax::value::limits::{FILE_MIB, MIB};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::call::Call;
use crate::expand;
use crate::game::Declared;
use crate::options::{self, Allowed, Options};
use crate::text::Role;
use sashite_files::{Request, compile};

const COLUMN: Allowed<'_> = &["column = \"fen\""];
const MOVES: Allowed<'_> = &["plies", "moves = \"bm am\""];

pub(crate) fn include_feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::FEEN, COLUMN].concat())?;
    constant(&call, quote!(Position), Grammar::Feen(options.feen), &options)
}

pub(crate) fn include_fen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::FEN, MOVES, COLUMN].concat())?;
    constant(&call, quote!(Fen), Grammar::Game(&CHESS, options.game), &options)
}

pub(crate) fn include_sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    let options = options::parse(input, &[options::SFEN, MOVES, COLUMN].concat())?;
    constant(&call, quote!(Sfen), Grammar::Game(&SHOGI, options.game), &options)
}

pub(crate) fn game_book(input: ParseStream<'_>) -> Result<TokenStream> {
    let (declared, call) = (Declared::parse(input)?, Call::parse(input, Role::Path)?);
    let options = options::parse(input, &[options::GAME, COLUMN].concat())?;
    let (bytes, _) = include(&call, Grammar::Game(declared.game, options.game), &options)?;
    let (sashite, empty) = (&call.sashite, declared.empty_position(&call));
    Ok(quote!(#sashite::__private::book_of(&#empty, #bytes)))
}

fn constant(
    call: &Call,
    entry: TokenStream,
    grammar: Grammar,
    options: &Options,
) -> Result<TokenStream> {
    let (sashite, (bytes, warnings)) = (&call.sashite, include(call, grammar, options)?);
    Ok(expand::constant(
        call,
        quote!(Book<#sashite::#entry>),
        &warnings,
        quote!(#sashite::__private::book(#bytes)),
    ))
}

/// An expression for the book's bytes, and the file's warnings.
fn include(call: &Call, grammar: Grammar, options: &Options) -> Result<(TokenStream, Vec<String>)> {
    let error = |message: String| Error::new(call.span(), message);
    let root = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    // `include_bytes!` would start a relative path at the source file.
    let path = Path::new(&root).join(&call.text.value);
    let path = path::absolute(&path).unwrap_or(path);
    let bytes = read(&path).map_err(|cause| {
        let relative =
            cause.kind() == io::ErrorKind::NotFound && Path::new(&call.text.value).is_relative();
        let help = if relative {
            "\nhelp: a relative path starts at the folder of the crate's Cargo.toml"
        } else {
            ""
        };
        error(format!("cannot read {}: {cause}{help}", path.display()))
    })?;
    let Options { plies, column, moves, .. } = options;
    let (column, moves) = (column.as_deref(), moves.as_deref().unwrap_or_default());
    let request = Request { path: &call.text.value, grammar, plies: *plies, column, moves };
    let book = compile(&request, &bytes).map_err(|report| error(report.join("\n\n")))?;

    let sashite = &call.sashite;
    let (path, variables) = (path.to_string_lossy(), &call.text.variables);
    let (len, bytes) =
        (Literal::usize_unsuffixed(book.bytes.len()), Literal::byte_string(&book.bytes));
    // The unused values tell cargo to rebuild when the file or a variable changes. The bytes are a
    // static, since a constant's would be copied for each use.
    let value = quote!({
        let _ = (#sashite::__private::include_bytes!(#path), #(#sashite::__private::env!(#variables)),*);
        static BYTES: #sashite::__private::Bytes<#len> = *#bytes;
        &BYTES
    });
    Ok((value, book.warnings))
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    const LIMIT: u64 = FILE_MIB as u64 * MIB;
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe or a device has no length to check, so the read is bounded too.
    if file.metadata()?.len() > LIMIT
        || file.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 > LIMIT
    {
        return Err(io::Error::other(format!(
            "the file is larger than the limit of {FILE_MIB} MiB"
        )));
    }
    Ok(bytes)
}
