//! FEN, bare and as a command.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::Fen;
use sashite_fuzz::{draw, read};

fuzz_target!(|text: &str| {
    let command = Fen::parse_command(text).inspect_err(|error| draw(error, text));
    let Some(fen) = read::<Fen>(text, Fen::is_valid) else { return };
    assert_eq!(fen.shredder().to_string().parse().as_ref(), Ok(&fen));
    assert_eq!(Fen::try_from(fen.position()).unwrap().position(), fen.position());
    assert_eq!(command, Ok(fen));
});
