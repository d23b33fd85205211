//! Writes each line of the corpus as a constant, if the corpus is beside the repository.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/corpus");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rerun-if-changed={}", corpus.display());
    if !corpus.is_dir() {
        return Ok(());
    }
    println!("cargo::rustc-cfg=corpus");
    println!("cargo::rustc-env=CORPUS={}", corpus.display());

    let row = |text: &str| format!("({text:?}, sashite::feen!({text:?})),\n");
    let openings: String =
        fs::read_to_string(corpus.join("openings.feen"))?.lines().map(row).collect();
    let variants = fs::read_to_string(corpus.join("variants.tsv"))?;
    let variants: String =
        variants.lines().skip(1).filter_map(|line| line.split('\t').nth(1)).map(row).collect();
    let out = env::var("OUT_DIR").expect("cargo sets it");
    for (file, game) in [("ataxx", "ataxx"), ("go", "go5"), ("tafl", "tafl")] {
        let texts = fs::read_to_string(corpus.join(format!("own-fen/{file}.txt")))?;
        let row = |text: &str| format!("({text:?}, {game}::position!({text:?})),\n");
        let rows: String = texts.lines().map(row).collect();
        fs::write(format!("{out}/{file}.rs"), format!("[{rows}]"))?;
    }
    fs::write(format!("{out}/openings.rs"), format!("&[{openings}]"))?;
    fs::write(format!("{out}/variants.rs"), format!("&[{variants}]"))
}
