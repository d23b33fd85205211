//! Checks the chess and shogi positions of any repository: `cargo run --example check -- <folder>`.

use std::process::ExitCode;
use std::{env, path};

use sashite::{Fen, Sfen, Sources};

fn main() -> ExitCode {
    // `Sources::at` would start a relative path at this package, and not where the command was typed.
    let Some(Ok(folder)) = env::args_os().nth(1).map(path::absolute) else {
        eprintln!("usage: cargo run --example check -- <folder>");
        return ExitCode::FAILURE;
    };
    match Sources::at(folder).read::<Fen>().read::<Sfen>().check() {
        Ok(coverage) => {
            println!("{coverage}");
            ExitCode::SUCCESS
        }
        Err(mistakes) => {
            eprintln!("{mistakes}");
            ExitCode::FAILURE
        }
    }
}
