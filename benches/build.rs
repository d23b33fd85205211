//! Writes the books that are searched: the chess positions that `Input` reads, and a Polyglot book.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let corpus = root.join("../shared/corpus/openings.feen");
    println!("cargo::rerun-if-changed={}", corpus.display());
    let text = if corpus.is_file() {
        fs::read_to_string(corpus)?
    } else {
        let vectors = fs::read_to_string(root.join("tests/vectors/chess.tsv"))?;
        let rows = vectors.lines().skip(1).filter_map(|row| row.split('\t').nth(1));
        rows.collect::<Vec<_>>().join("\n")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("openings.feen"), text)?;

    let real_book = root.join("../shared/corpus/polyglot/small.bin");
    let book = if real_book.is_file() { real_book } else { root.join("sashite/books/book.bin") };
    fs::write(out.join("book.bin"), fs::read(book)?)
}
