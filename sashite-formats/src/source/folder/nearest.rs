//! Checks the lines of a string against several notations at once.

use std::cmp::Reverse;

use sashite_syntax::grammar::Grammar;

use super::contents::FileString;
use super::settings::Settings;
use crate::arguments::CheckOptions;
use crate::line::{distance, first_word, is_move};
use crate::source::string::{CheckedLine, Lines};

/// A string, as each notation sees it.
pub(super) struct Readings<'s> {
    string: &'s str,
    /// There is at least one.
    readings: Vec<(Grammar, Lines<'s>)>,
}

impl<'s> Readings<'s> {
    pub(super) fn of(file_string: &'s FileString, settings: &Settings) -> Self {
        let string = &*file_string.text.text;
        let own = file_string.own_checks.iter().filter_map(|check| check.grammar);
        let mut readings: Vec<(Grammar, Lines<'s>)> = Vec::new();
        for grammar in settings.grammars.iter().copied().chain(own) {
            if readings.iter().all(|&(earlier, _)| earlier != grammar) {
                let mut lines = Lines::of(grammar, string, file_string.string_use);
                lines.needs_fields = settings.needs_whole_feen && grammar.game().is_none();
                readings.push((grammar, lines));
            }
        }
        Self { string, readings }
    }

    /// Checks the line at `start`, and gives the result of the notation that suits it best.
    ///
    /// That is decided by these tests, in order:
    ///
    /// 1. It finds the most positions, since another would pass over some.
    /// 2. Its board is the nearest. None is nearer than that of a game which accepts it.
    /// 3. It accepts the line.
    /// 4. It reads furthest before its error.
    pub(super) fn check(&self, start: usize, options: CheckOptions) -> CheckedLine<'s> {
        let check = |(grammar, lines): &(Grammar, Lines<'s>)| {
            (*grammar, lines.check(options.applied_to(*grammar), start))
        };
        if let [only] = &self.readings[..] {
            return check(only).1;
        }
        let best = self.readings.iter().map(check).min_by_key(|(grammar, line)| {
            let is_nearest =
                line.position_count == 0 || (line.mistake.is_none() && grammar.game().is_some());
            let position = &self.string[line.last_board..line.span.end];
            let distance = (!is_nearest).then(|| distance_of_command(*grammar, position));
            let fault = line.mistake.as_ref().map(|mistake| Reverse(mistake.offset()));
            (Reverse(line.position_count), distance.unwrap_or_default(), fault)
        });
        best.expect("a check has a notation").1
    }
}

/// The [`distance`] of the board that `text` starts with. With `startpos` there is none, so the moves decide.
fn distance_of_command(grammar: Grammar, text: &str) -> (bool, usize) {
    if !first_word(text).0.starts_with("startpos") {
        return distance(grammar, text);
    }
    let other_words = text.split_ascii_whitespace().filter(|word| !is_move(grammar, word));
    (grammar.game().is_none_or(|game| game.start.is_none()), other_words.count())
}
