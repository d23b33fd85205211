//! The option `diagram`: a picture of the board as the text of a literal.

#[path = "../games/chess_and_shogi.rs"]
mod chess_and_shogi;
#[path = "../games/in_feen.rs"]
#[expect(dead_code, reason = "one game has a method for another test")]
mod in_feen;
#[path = "../games/in_fen.rs"]
mod in_fen;
#[path = "../games/in_plain.rs"]
mod in_plain;
#[path = "../games/with_keys.rs"]
mod with_keys;

mod declared;
mod layouts;
mod macros;
mod mistakes;
mod own_notation;
mod round_trip;

use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::report::{Picture, PictureError};
use sashite_syntax::value::{FeenOptions, GameOptions, Grammar};

const FEN: Grammar = Grammar::Game(&CHESS, GameOptions::FORM_ONLY);
const SFEN: Grammar = Grammar::Game(&SHOGI, GameOptions::FORM_ONLY);
const FEEN: Grammar = Grammar::Feen(FeenOptions::NONE);

/// The grammar of a declared game's `Position`, under the option `partial`.
fn grammar_of<P: sashite::__private::game::Declared>() -> Grammar {
    Grammar::Game(P::GAME, GameOptions { partial: true, ..GameOptions::FORM_ONLY })
}

/// Takes the steps that a macro takes, and gives the usual text that passed them.
fn read(grammar: Grammar, text: &str) -> Result<String, PictureError> {
    let picture = Picture::new(text, grammar);
    let mut usual = String::new();
    picture.translate(|part| usual.push_str(part))?;
    picture.grammar().bare().read::<()>(&usual).map_err(|error| picture.locate(&error))?;
    Ok(usual)
}

/// The usual text of a picture that must be valid.
#[track_caller]
fn usual_text(grammar: Grammar, text: &str) -> String {
    match read(grammar, text) {
        Ok(usual) => usual,
        Err(error) => panic!("{}", Picture::new(text, grammar).report(&error)),
    }
}
