//! Generates a book, as a user's build script would.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let ranks = (1..=500).map(|width| format!("K{width} / C/c width {width};\n"));
    fs::write(out.join("generated.feen"), ranks.collect::<String>())?;

    // trybuild compiles its cases as a package of their own, so they need whole paths.
    println!("cargo::rustc-env=UI_BOOKS={}/ui-tests/books", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=tests/setup/build.rs");
    Ok(())
}
