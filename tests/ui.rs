//! What the compiler prints. After changing a message, run with `TRYBUILD=overwrite` and read each
//! changed `.stderr` as a user would.

use std::fs::{self, File};
use std::io;

/// Writes the books that are too large to keep in the repository.
fn write_oversized_books() -> io::Result<()> {
    let folder = concat!(env!("UI_BOOKS"), "/oversized");
    fs::create_dir_all(folder)?;
    fs::write(format!("{folder}/too_many_squares.feen"), "1048576 / C/c\n".repeat(65))?;
    fs::write(format!("{folder}/long_line.feen"), "K".repeat((32 << 20) + 1))?;
    File::create(format!("{folder}/too_large.epd"))?.set_len((64 << 20) + 1)
}

// Cases that must compile belong in ordinary tests. With one of them here, trybuild would build each
// case apart, where now it checks them all in one batch.
#[test]
fn mistakes_stop_the_build() {
    write_oversized_books().unwrap();
    trybuild::TestCases::new().compile_fail("ui-tests/fail/*/*.rs");
}
