//! Checks the strings of an item, as an attribute does.

use sashite_syntax::grammar::Grammar;

use super::beside::bad_moves;
use super::string::{CheckedString, check_string};
use super::walk::{FoundString, FoundStrings};
use crate::line::Mistake;
use crate::location::Location;

/// One string shows this many mistakes at most, and counts the rest.
const MOST_SHOWN: usize = 10;

/// What the strings of an item turned out to hold.
pub struct CheckedItem<'f> {
    /// The number of positions, sound or not.
    pub position_count: usize,
    /// In the order in which they are written.
    pub bad_strings: Vec<BadString<'f>>,
}

/// A string that is refused.
pub struct BadString<'f> {
    /// Its text and its place.
    pub string: &'f FoundString,
    /// The report of its mistakes.
    pub message: String,
}

/// Checks each position among the strings that were `found` and, if `moves_follow`, the moves beside it.
pub fn check_item(found: &FoundStrings, grammar: Grammar, moves_follow: bool) -> CheckedItem<'_> {
    let strings = &found.strings;
    let text = |index: usize| &*strings[index].text.value;
    let check = |index| check_string(grammar, text(index), strings[index].string_use);
    let checked: Vec<CheckedString<'_>> = (0..strings.len()).map(check).collect();
    let report_of = |index: usize| report(text(index), &checked[index].mistakes);
    let mut messages: Vec<Option<String>> = (0..strings.len()).map(report_of).collect();
    if moves_follow && let Some(game) = grammar.game() {
        for (index, report) in bad_moves(game, found, &checked) {
            messages[index] = Some(report);
        }
    }
    let position_count = checked.iter().map(|string| string.position_count).sum();
    let bad = |(string, message): (_, Option<_>)| Some(BadString { string, message: message? });
    let bad_strings = strings.iter().zip(messages).filter_map(bad).collect();
    CheckedItem { position_count, bad_strings }
}

/// The report of the `mistakes` of one `string`, if it has any. If it has several lines, each names its line.
fn report(string: &str, mistakes: &[Mistake<'_>]) -> Option<String> {
    let with_line = |mistake: &Mistake<'_>| {
        if !string.trim_ascii().contains('\n') {
            return mistake.to_string();
        }
        let line = Location::of(string, mistake.offset()).line;
        format!("{mistake}\nnote: this is line {line} of the string")
    };
    let mut reports: Vec<String> = mistakes.iter().take(MOST_SHOWN).map(with_line).collect();
    if mistakes.len() > MOST_SHOWN {
        reports.push(format!("and {} more in this string", mistakes.len() - MOST_SHOWN));
    }
    (!reports.is_empty()).then(|| reports.join("\n\n"))
}
