//! Checks the lines of a string against several notations at once.

use std::cmp::Reverse;

use super::options::Settings;
use crate::line::{distance, first_word, is_move};
use crate::source::placeholder::StringUse;
use crate::source::string::{CheckedLine, Lines};
use sashite_syntax::grammar::Grammar;

/// A string, as each notation sees it.
pub(super) struct Readings<'s> {
    string: &'s str,
    readings: Vec<(Grammar, Lines<'s>)>,
}

impl<'s> Readings<'s> {
    pub(super) fn of(notations: &[Grammar], string: &'s str, string_use: StringUse) -> Self {
        let reading = |&notation| (notation, Lines::of(notation, string, string_use));
        Self { string, readings: notations.iter().map(reading).collect() }
    }

    /// Checks the line at `start`, and gives the result of the notation that suits it best, if there is
    /// any notation.
    ///
    /// That is decided by these tests, in order:
    ///
    /// 1. It finds the most positions, since another would pass over some.
    /// 2. It accepts them.
    /// 3. Its board is the nearest.
    /// 4. It reads furthest before its error.
    pub(super) fn check(&self, start: usize, settings: Settings) -> Option<CheckedLine<'s>> {
        let results = self
            .readings
            .iter()
            .map(|(notation, lines)| (*notation, lines.check(settings.apply(*notation), start)));
        let best = results.min_by_key(|(notation, line)| {
            let fault = line.mistake.as_ref().map(|mistake| {
                let position = &self.string[line.last_board..line.span.end];
                (distance_of_command(*notation, position), Reverse(mistake.offset()))
            });
            (Reverse(line.position_count), fault)
        });
        best.map(|(_, line)| line)
    }
}

/// The [`distance`] of the board in `text`. With `startpos` there is none, so the moves decide.
fn distance_of_command(notation: Grammar, text: &str) -> (bool, usize) {
    if !first_word(text).0.starts_with("startpos") {
        return distance(notation, text);
    }
    let other_words = text.split_ascii_whitespace().filter(|word| !is_move(notation, word));
    (notation.game().is_none_or(|game| game.start.is_none()), other_words.count())
}
