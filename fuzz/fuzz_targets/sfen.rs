//! SFEN, bare and as a command.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::Sfen;
use sashite_fuzz::{draw, read};

fuzz_target!(|text: &str| {
    let command = Sfen::parse_command(text).inspect_err(|error| draw(error, text));
    let Some(sfen) = read::<Sfen>(text, Sfen::is_valid) else { return };
    assert_eq!(Sfen::try_from(sfen.position()).unwrap().with_move_number(sfen.move_number()), sfen);
    assert_eq!(command, Ok(sfen));
});
