//! The options that say how a position is checked, as they were given. Those of one place add to those
//! around it.

use sashite_syntax::feen::{FeenOptions, RawFeenOptions};
use sashite_syntax::game::{GameOptions, RuleSet};
use sashite_syntax::grammar::Grammar;

/// The options of every notation. Each notation takes those that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the macros' options")]
pub struct CheckOptions {
    pub feen: RawFeenOptions,
    pub legal: Option<bool>,
    pub reachable: bool,
    pub chess960: bool,
    pub partial: bool,
    pub lenient: bool,
    pub skip: bool,
    /// The attributes' `moves`.
    pub moves_follow: bool,
}

impl CheckOptions {
    /// No option at all.
    pub const NONE: Self = Self {
        feen: RawFeenOptions::NONE,
        legal: None,
        reachable: false,
        chess960: false,
        partial: false,
        lenient: false,
        skip: false,
        moves_follow: false,
    };

    /// These and the `outer` ones. Where two disagree, these count.
    #[must_use]
    pub fn added_to(self, outer: Self) -> Self {
        Self {
            feen: self.feen.added_to(outer.feen),
            legal: self.legal.or(outer.legal.filter(|_| !self.reachable)),
            reachable: self.reachable || (outer.reachable && self.legal != Some(false)),
            chess960: self.chess960 || outer.chess960,
            partial: self.partial || outer.partial,
            lenient: self.lenient || outer.lenient,
            skip: self.skip || outer.skip,
            moves_follow: self.moves_follow || outer.moves_follow,
        }
    }

    /// Refuses options that are malformed or cannot both hold, and gives those of FEEN.
    pub(crate) fn validate(&self) -> Result<FeenOptions, String> {
        if self.reachable && self.legal == Some(false) {
            let message = "`reachable` and `legal = false` contradict each other; give one of them";
            return Err(message.to_owned());
        }
        self.feen.validate().map_err(|error| error.to_string())
    }

    /// Those of a game.
    pub(super) const fn of_game(&self) -> GameOptions {
        let rules = match self.legal {
            _ if self.reachable => RuleSet::Reachable,
            Some(false) => RuleSet::Form,
            _ => RuleSet::Legal,
        };
        GameOptions { rules, chess960: self.chess960, partial: self.partial, lenient: self.lenient }
    }

    /// `grammar` with these options in place of its own. They must have passed `validate`.
    pub fn applied_to(&self, grammar: Grammar) -> Grammar {
        let Grammar::Game(game, _) = grammar else {
            return Grammar::Feen(self.feen.validate().unwrap_or(FeenOptions::NONE));
        };
        let options = self.of_game();
        // Only chess has `reachable`, and no option turns a declared game's checks off.
        let rules = match options.rules {
            rules if game.notation.is_chess() => rules,
            RuleSet::Form if game.notation.is_shogi() => RuleSet::Form,
            _ => RuleSet::Legal,
        };
        Grammar::Game(game, GameOptions { rules, ..options })
    }
}
