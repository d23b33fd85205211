//! What an attribute makes of one string, by the function that it calls.

use sashite::__private::declared::Declared;
use sashite_formats::source::{StringUse, check_string};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

pub(crate) const FEN: Grammar = Grammar::Game(&CHESS, GameOptions::FORM_ONLY);
pub(crate) const LEGAL_FEN: Grammar = Grammar::Game(&CHESS, GameOptions::DEFAULT);
pub(crate) const SFEN: Grammar = Grammar::Game(&SHOGI, GameOptions::FORM_ONLY);
pub(crate) const LEGAL_SFEN: Grammar = Grammar::Game(&SHOGI, GameOptions::DEFAULT);
pub(crate) const FEEN: Grammar = Grammar::Feen(FeenOptions::NONE);

pub(crate) const fn declared<P: Declared>() -> Grammar {
    Grammar::Game(P::GAME, GameOptions::DEFAULT)
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    NoPosition,
    Sound,
    /// With the first error.
    Refused(String),
}

pub(crate) fn verdict(notation: Grammar, string: &str) -> Verdict {
    verdict_in_use(notation, string, StringUse::Other)
}

pub(crate) fn verdict_in_use(notation: Grammar, string: &str, string_use: StringUse) -> Verdict {
    let checked = check_string(notation, string, string_use);
    match checked.mistakes.into_iter().next() {
        Some(mistake) => Verdict::Refused(format!("{} (at byte {})", mistake, mistake.offset())),
        None if checked.position_count == 0 => Verdict::NoPosition,
        None => Verdict::Sound,
    }
}

/// Writes out `$P`, a sound position, and `$BAD`, whose last rank is short.
pub(crate) fn with_positions(text: &str) -> String {
    text.replace("$P", "4k3/8/8/8/8/8/8/4K2R w K -").replace("$BAD", "4k3/8/8/8/8/8/8/4K2 w - -")
}
