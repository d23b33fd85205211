//! What an attribute makes of one string, by the functions that it calls.

use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::notation::fixture::{Fixture, FixtureNotation, is_position};
use sashite_syntax::notation::moves;
use sashite_syntax::value::{FeenOptions, GameOptions};

const LEGAL: GameOptions = GameOptions { legal: true, ..GameOptions::FORM_ONLY };

pub(crate) const FEN: FixtureNotation = FixtureNotation::Game(&CHESS, GameOptions::FORM_ONLY);
pub(crate) const LEGAL_FEN: FixtureNotation = FixtureNotation::Game(&CHESS, LEGAL);
pub(crate) const SFEN: FixtureNotation = FixtureNotation::Game(&SHOGI, GameOptions::FORM_ONLY);
pub(crate) const LEGAL_SFEN: FixtureNotation = FixtureNotation::Game(&SHOGI, LEGAL);
pub(crate) const FEEN: FixtureNotation = FixtureNotation::Feen(FeenOptions::NONE);

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    NoPosition,
    Sound,
    /// With the first line of the error.
    Refused(String),
}

pub(crate) fn verdict(notation: FixtureNotation, string: &str) -> Verdict {
    if !is_position(notation, string) {
        return Verdict::NoPosition;
    }
    match Fixture::new(notation, string).check(&mut moves::ignore) {
        Ok(None) => Verdict::Sound,
        Ok(Some(typo)) => Verdict::Refused(typo.to_string()),
        Err(error) => Verdict::Refused(error.to_string()),
    }
}
