//! Generates a book, as a user's build script would.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    // Only the hands tell some of these apart, so the search index must reach that far.
    let lines = (0..500)
        .map(|n| format!("K{} {}P/{}p C/c n {n};\n", n % 5 + 1, n / 5 % 10 + 1, n / 50 + 1));
    fs::write(out.join("generated.feen"), lines.collect::<String>())?;

    // trybuild compiles its cases as a package of their own, so they need whole paths.
    println!("cargo::rustc-env=UI_BOOKS={}/ui-tests/books", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=tests/setup/build.rs");
    Ok(())
}
