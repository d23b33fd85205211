//! Writes the chess positions that `Input` reads as a file of FEEN, for the book that is searched.

use std::path::Path;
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
    fs::write(
        Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("openings.feen"),
        text,
    )
}
