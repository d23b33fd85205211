//! The options of a whole check, and those of a `// sashite:` comment.

use sashite_syntax::feen::RawFeenOptions;
use sashite_syntax::game::{GameOptions, RuleSet};

use sashite_syntax::grammar::Grammar;

const HELP: &str = "help: the options are `skip`, `partial`, `chess960`, `legal = false`, `lenient`, \
`reachable`, `legal` and `irregular`, with commas between them";

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the macros' options")]
pub enum SourceOption {
    Skip,
    Partial,
    Chess960,
    Legal(bool),
    Reachable,
    Lenient,
    Irregular,
}

impl SourceOption {
    /// Reads a list such as `partial, legal = false`. The error is a whole message.
    pub(super) fn parse_list(text: &str) -> Result<Vec<Self>, String> {
        // A reason may follow, as in `skip (bad on purpose)`.
        let (list, _reason) = text.split_once('(').unwrap_or((text, ""));
        let entries = list.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        let options = entries.map(Self::parse).collect::<Result<Vec<_>, _>>()?;
        if options.is_empty() {
            return Err(format!("this comment has no option\n{HELP}"));
        }
        Self::check_list(&options)?;
        Ok(options)
    }

    fn parse(entry: &str) -> Result<Self, String> {
        let words: Vec<&str> = entry.split('=').map(str::trim).collect();
        match words[..] {
            ["skip"] => Ok(Self::Skip),
            ["partial"] => Ok(Self::Partial),
            ["chess960"] => Ok(Self::Chess960),
            ["legal"] | ["legal", "true"] => Ok(Self::Legal(true)),
            ["legal", "false"] => Ok(Self::Legal(false)),
            ["reachable"] => Ok(Self::Reachable),
            ["lenient"] => Ok(Self::Lenient),
            ["irregular"] => Ok(Self::Irregular),
            _ => Err(format!("unknown option `{}`\n{HELP}", entry.escape_debug())),
        }
    }

    /// Refuses `options` that were given together and cannot both hold.
    pub(super) fn check_list(options: &[Self]) -> Result<(), String> {
        let last_legal = options.iter().rfind(|option| matches!(option, Self::Legal(_)));
        if options.contains(&Self::Reachable) && last_legal == Some(&Self::Legal(false)) {
            let message = "`reachable` and `legal = false` contradict each other; give one of them";
            return Err(message.to_owned());
        }
        Ok(())
    }
}

/// What all the options at one place come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Settings {
    pub(super) skip: bool,
    game: GameOptions,
    feen: RawFeenOptions,
}

impl Settings {
    pub(super) const DEFAULT: Self =
        Self { skip: false, game: GameOptions::DEFAULT, feen: RawFeenOptions::NONE };

    /// Adds `options`. Where one disagrees with an earlier one, the later one counts.
    pub(super) fn with(mut self, options: &[SourceOption]) -> Self {
        for option in options {
            match option {
                SourceOption::Skip => self.skip = true,
                SourceOption::Partial => self.game.partial = true,
                SourceOption::Chess960 => self.game.chess960 = true,
                SourceOption::Legal(true) => self.game.rules = self.game.rules.max(RuleSet::Legal),
                SourceOption::Legal(false) => self.game.rules = RuleSet::Form,
                SourceOption::Reachable => self.game.rules = RuleSet::Reachable,
                SourceOption::Lenient => self.game.lenient = true,
                SourceOption::Irregular => self.feen = self.feen.irregular(),
            }
        }
        self
    }

    /// `notation` with these settings in place of its own options.
    pub(super) fn apply(self, notation: Grammar) -> Grammar {
        match notation {
            Grammar::Game(game, _) => {
                // Only chess has tests for `reachable`, and only its macros have that option.
                let strictest =
                    if game.notation.is_chess() { RuleSet::Reachable } else { RuleSet::Legal };
                let rules = self.game.rules.min(strictest);
                Grammar::Game(game, GameOptions { rules, ..self.game })
            }
            Grammar::Feen(_) | Grammar::Placement(_) => {
                Grammar::Feen(self.feen.validate().expect("`irregular` alone is valid"))
            }
        }
    }
}
