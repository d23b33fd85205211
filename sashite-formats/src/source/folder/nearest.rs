//! Checks the lines of a string against several notations at once.

use std::cmp::Reverse;

use super::options::Settings;
use crate::source::board_like::distance;
use crate::source::notation::FixtureNotation;
use crate::source::placeholder::StringUse;
use crate::source::string::{CheckedLine, Lines};

/// A string, as each notation sees it.
pub(super) struct Readings<'s> {
    string: &'s str,
    readings: Vec<(FixtureNotation, Lines<'s>)>,
}

impl<'s> Readings<'s> {
    pub(super) fn of(
        notations: &[FixtureNotation],
        string: &'s str,
        string_use: StringUse,
    ) -> Self {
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
                let position = &self.string[line.last_start..line.end];
                (distance_of_command(*notation, position), Reverse(mistake.offset))
            });
            (Reverse(line.position_count), fault)
        });
        best.map(|(_, line)| line)
    }
}

/// The [`distance`] of the board in `text`. With `startpos` there is none, so the moves decide.
fn distance_of_command(notation: FixtureNotation, text: &str) -> (bool, usize) {
    match text.split_once('/') {
        Some((before_slash, _)) if !before_slash.contains("startpos") => {
            let board_start = before_slash.rfind([' ', '\t']).map_or(0, |blank| blank + 1);
            distance(notation, &text[board_start..])
        }
        _ => {
            let other_words = text.split_ascii_whitespace().filter(|word| !notation.is_move(word));
            (!notation.has_start(), other_words.count())
        }
    }
}
