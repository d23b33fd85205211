//! `include_feen!`, `include_fen!` and `include_sfen!`.
//!
//! A file expands to one byte string. An array of positions would take minutes to compile.

mod file;

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::value::Grammar;
use sashite_syntax::value::limits::{FILE_MIB, MIB};
use syn::parse::ParseStream;
use syn::{Error, Result};

use self::file::compile;
use crate::call::Call;
use crate::text::Role;
use crate::{expand, options};

pub(crate) fn include_feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let call = Call::parse(input, Role::Path)?;
    include(&call, "Position", Grammar::Feen(options::parse(input)?))
}

pub(crate) fn include_fen(input: ParseStream<'_>) -> Result<TokenStream> {
    include(&Call::parse_alone(input, Role::Path)?, "Fen", Grammar::Game(&CHESS))
}

pub(crate) fn include_sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    include(&Call::parse_alone(input, Role::Path)?, "Sfen", Grammar::Game(&SHOGI))
}

fn include(call: &Call, entry: &str, grammar: Grammar) -> Result<TokenStream> {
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
    let book =
        compile(&call.text.value, &bytes, grammar).map_err(|report| error(report.join("\n\n")))?;

    let (sashite, entry) = (&call.sashite, Ident::new(entry, Span::call_site()));
    let (path, variables) = (path.to_string_lossy(), &call.text.variables);
    let (len, bytes) =
        (Literal::usize_unsuffixed(book.bytes.len()), Literal::byte_string(&book.bytes));
    // The unused values tell cargo to rebuild when the file or a variable changes. The bytes are a
    // static, since a constant's would be copied for each use.
    let value = quote!({
        let _ = (#sashite::__private::include_bytes!(#path), #(#sashite::__private::env!(#variables)),*);
        static BYTES: #sashite::__private::Bytes<#len> = *#bytes;
        #sashite::__private::book(&BYTES)
    });
    Ok(expand::constant(call, quote!(Book<#sashite::#entry>), &book.warnings, value))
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
