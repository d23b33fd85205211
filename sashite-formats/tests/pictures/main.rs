//! The translation of pictures into the usual text.

mod declared;
mod layouts;
mod mistakes;
mod own_notation;
mod printed;
mod round_trip;
mod slips;

use sashite_formats::picture::{Picture, PictureError};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

use test_support::{chess_and_shogi, in_feen, in_fen, in_plain, with_keys};

const FEN: Grammar = Grammar::Game(&CHESS, GameOptions::FORM_ONLY);
const SFEN: Grammar = Grammar::Game(&SHOGI, GameOptions::FORM_ONLY);
const FEEN: Grammar = Grammar::Feen(FeenOptions::NONE);

/// The grammar of a declared game's `Position`, under the option `partial`.
fn grammar_of<P: sashite::__private::declared::Declared>() -> Grammar {
    Grammar::Game(P::GAME, GameOptions { partial: true, ..GameOptions::FORM_ONLY })
}

/// Takes the steps that a macro takes, and gives the usual text that passed them.
fn read(grammar: Grammar, text: &str) -> Result<String, PictureError> {
    let picture = Picture::translate(text, grammar)?;
    let usual = picture.usual_text();
    picture.grammar().bare().read::<()>(usual).map_err(|error| picture.locate(&error))?;
    Ok(usual.to_owned())
}

/// The usual text of a picture that must be valid.
#[track_caller]
fn usual_text(grammar: Grammar, text: &str) -> String {
    match read(grammar, text) {
        Ok(usual) => usual,
        Err(error) => panic!("{error}"),
    }
}
