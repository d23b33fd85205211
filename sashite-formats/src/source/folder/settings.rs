//! What a whole check is asked to do, and the options that add to that in one place.

use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

use crate::arguments::CheckOptions;
use crate::arguments::key_list::KeyForm;
use crate::arguments::options::{self, FEEN, FEN, MOVES_FOLLOW, OptionKey, SKIP};

const NO_NOTATION: &str = "no type of position was named, so nothing can be checked\n\
help: call `read`, as in `Sources::new().read::<Fen>()`";
const IDLE_CHECKS: &str =
    "`checks` is for FEEN, which is not read\nhelp: call `.read::<Position>()`";
const EMPTY_ALLOW: &str = "`.allow` of a blank text would accept every mistake\n\
help: give it a part of the position's line";

/// What the methods of `sashite::Sources` have set.
#[derive(Clone)]
pub struct Settings {
    /// The folder, or one file.
    pub root: PathBuf,
    /// The notations that are looked for. Their own options play no part.
    pub grammars: Vec<Grammar>,
    /// The options that hold everywhere.
    pub options: CheckOptions,
    /// Whether a placement of FEEN is refused without its other fields.
    pub needs_whole_feen: bool,
    /// The files and folders that are left out.
    pub excluded: Vec<PathBuf>,
    /// A refused position whose line has one of these texts counts as skipped.
    pub allowed: Vec<String>,
}

impl Settings {
    /// Those of a check of `root` that looks for nothing yet.
    pub const fn at(root: PathBuf) -> Self {
        Self {
            root,
            grammars: Vec::new(),
            options: CheckOptions::NONE,
            needs_whole_feen: false,
            excluded: Vec::new(),
            allowed: Vec::new(),
        }
    }

    /// Refuses settings that contradict each other, or under which a check could never fail.
    pub(super) fn validate(&self) -> Result<(), String> {
        let has_checks = self.options.validate()? != FeenOptions::NONE || self.needs_whole_feen;
        let problem = if self.grammars.is_empty() {
            NO_NOTATION
        } else if has_checks && self.grammars.iter().all(|grammar| grammar.game().is_some()) {
            IDLE_CHECKS
        } else if self.allowed.iter().any(|text| text.trim().is_empty()) {
            EMPTY_ALLOW
        } else {
            return Ok(());
        };
        Err(problem.to_owned())
    }
}

/// Reads what follows the colon of a comment, such as `partial (why), legal = false`. The error is a whole
/// message.
pub(super) fn comment_options(text: &str) -> Result<CheckOptions, String> {
    let list = without_reasons(text);
    let allowed = [&[SKIP], FEN, &[KeyForm::new(OptionKey::Legal, "legal")], FEEN].concat();
    let help = "help: write options, and any reason in parentheses, as in `skip (bad on purpose)`";
    if list.trim().is_empty() {
        return Err(format!("this comment has no option\n{help}"));
    }
    let tokens =
        list.parse().map_err(|_| format!("cannot read the options of this comment\n{help}"))?;
    options::parse_list(tokens, &allowed)
        .map(|options| options.checks)
        .map_err(|error| error.to_string())
}

/// `text` without each reason, which runs from a `(` to the first comma after its `)`.
fn without_reasons(text: &str) -> String {
    let mut depth = 0_usize;
    let mut is_in_reason = false;
    let is_kept = |&character: &char| {
        match character {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_in_reason = depth > 0 || (is_in_reason && character != ',');
        !is_in_reason
    };
    text.chars().filter(is_kept).collect()
}

/// How an attribute or a `_str` macro of this crate would check a string that it stands on or in.
#[derive(Clone, Copy)]
pub(super) struct OwnCheck {
    /// That of a declared game is not known.
    pub(super) grammar: Option<Grammar>,
    pub(super) options: CheckOptions,
    /// The option `verbatim`.
    pub(super) is_verbatim: bool,
}

impl OwnCheck {
    /// That of the attribute or macro `name`, with this `list` of options. There is none for a picture, or
    /// for options that the compiler refuses.
    pub(super) fn of(name: &str, list: &[TokenTree]) -> Option<Self> {
        let grammar = match name {
            "check_fen" | "fen_str" => Some(Grammar::Game(&CHESS, GameOptions::DEFAULT)),
            "check_sfen" | "sfen_str" => Some(Grammar::Game(&SHOGI, GameOptions::DEFAULT)),
            "check_feen" | "feen_str" => Some(Grammar::Feen(FeenOptions::NONE)),
            "position_str" => None,
            _ => return None,
        };
        let allowed = options::of_text_macro(&[FEN, FEEN, &[MOVES_FOLLOW, SKIP]].concat());
        let list: TokenStream = list.iter().cloned().collect();
        let given = options::parse_list(list, &allowed).ok().filter(|given| !given.diagram)?;
        Some(Self { grammar, options: given.checks, is_verbatim: given.verbatim })
    }
}
