//! Checks the positions among an item's strings, and the moves that stand beside them.

use std::ops::Range;

use proc_macro2::TokenStream;
use sashite_formats::source::{
    CheckedString, FixtureNotation, Mistake, check_string, looks_like_moves,
};

use super::strings::{FoundString, FoundStrings};

const MOVES_NOTE: &str =
    "note: under the option `moves`, a string that follows a position is read as its moves";
/// One string shows this many mistakes at most, and counts the rest.
const MOST_SHOWN: usize = 10;

/// What one attribute asks of the strings.
pub(super) struct Checker {
    pub(super) notation: FixtureNotation,
    /// The option `moves`.
    pub(super) moves_follow: bool,
}

impl Checker {
    /// A compile error for each bad string, or `None` if no string has a position.
    pub(super) fn check(&self, found: &FoundStrings) -> Option<TokenStream> {
        let strings = &found.strings;
        let check = |string| check_found(self.notation, string);
        let checked: Vec<CheckedString<'_>> = strings.iter().map(check).collect();
        let mut messages: Vec<Option<String>> = strings
            .iter()
            .zip(&checked)
            .map(|(string, checked)| message(string, &checked.mistakes))
            .collect();
        if self.moves_follow {
            for (position, moves) in self.rows(found, &checked) {
                let texts: Vec<&str> = moves.iter().map(|&index| &*strings[index].value).collect();
                if let Err((index, mistake)) = checked[position].check_moves(&texts) {
                    messages[moves[index]] = Some(format!("{}\n{MOVES_NOTE}", mistake.message));
                }
            }
        }
        let errors = strings
            .iter()
            .zip(messages)
            .filter_map(|(string, message)| Some(string.error(&message?)));
        checked.iter().any(|string| string.position_count > 0).then(|| errors.collect())
    }

    /// The index of each position that has moves beside it, and the indices of those moves.
    ///
    /// A string right after the comma must be moves. Any other string of the position's list, such
    /// as a later field or one in `Some(..)`, may be a name, so it must look like moves.
    fn rows(
        &self,
        found: &FoundStrings,
        checked: &[CheckedString<'_>],
    ) -> Vec<(usize, Vec<usize>)> {
        let has_position = |index: usize| checked[index].position_count > 0;
        let mut rows = Vec::new();
        for elements in &found.lists {
            let mut waiting = None;
            for element in elements {
                if element.clone().any(has_position) {
                    waiting = (element.len() == 1).then_some(element.start);
                } else if let Some(position) = waiting {
                    let is_next = element.start == position + 1
                        && found.strings[element.start].follows_string;
                    let moves = if is_next {
                        vec![element.start]
                    } else {
                        self.likely_moves(found, element.clone())
                    };
                    if !moves.is_empty() {
                        rows.push((position, moves));
                        waiting = None;
                    }
                }
            }
        }
        rows
    }

    /// The strings of one `element` of a list that were meant as moves. The strings of one array
    /// are all of a sort.
    fn likely_moves(&self, found: &FoundStrings, element: Range<usize>) -> Vec<usize> {
        let FixtureNotation::Game(game, _) = self.notation else { return Vec::new() };
        let strings = &found.strings;
        let indices: Vec<usize> = element.collect();
        let arrays =
            indices.chunk_by(|_, &next| strings[next].is_in_array && strings[next].follows_string);
        let has_moves = |array: &&[usize]| {
            array.iter().any(|&index| looks_like_moves(game, &strings[index].value))
        };
        arrays.filter(has_moves).flatten().copied().collect()
    }
}

fn check_found(notation: FixtureNotation, string: &FoundString) -> CheckedString<'_> {
    check_string(notation, &string.value, string.string_use)
}

/// The message for the `mistakes` of one string. In a string of several lines, each names its line.
fn message(string: &FoundString, mistakes: &[Mistake]) -> Option<String> {
    let has_lines = string.value.trim_ascii().contains('\n');
    let report = |mistake: &Mistake| {
        if !has_lines {
            return mistake.message.clone();
        }
        let line = 1 + string.value[..mistake.offset].matches('\n').count();
        format!("{}\nnote: this is line {line} of the string", mistake.message)
    };
    let mut reports: Vec<String> = mistakes.iter().take(MOST_SHOWN).map(report).collect();
    if mistakes.len() > MOST_SHOWN {
        reports.push(format!("and {} more in this string", mistakes.len() - MOST_SHOWN));
    }
    (!reports.is_empty()).then(|| reports.join("\n\n"))
}
