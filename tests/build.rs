//! Generates the books that are too large, or too dull, to keep in the repository.

use std::fs::{self, File};
use std::path::PathBuf;
use std::{env, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let ranks = (1..=500).map(|width| format!("K{width} / C/c width {width};\n"));
    fs::write(out.join("generated.feen"), ranks.collect::<String>())?;
    fs::write(out.join("too_many_squares.feen"), "1048576 / C/c\n".repeat(65))?;
    File::create(out.join("too_large.epd"))?.set_len((64 << 20) + 1)?;

    // trybuild compiles its cases as a package of their own, so they need whole paths.
    println!("cargo::rustc-env=GENERATED_BOOKS={}", out.display());
    println!("cargo::rustc-env=UI_BOOKS={}/ui-tests/books", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=tests/build.rs");
    Ok(())
}
