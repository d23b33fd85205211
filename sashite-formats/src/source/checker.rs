//! Checks the strings of an item, as an attribute does.

use sashite_syntax::grammar::Grammar;

use super::beside::bad_moves;
use super::finder::{FoundString, FoundStrings};
use super::string::{CheckedString, check_string};
use crate::line::Mistake;
use crate::location::Location;

/// One string shows this many mistakes at most, and counts the rest.
const MOST_SHOWN: usize = 10;

/// What is asked of the strings.
pub struct Checker {
    /// The notation of the positions, with its options.
    pub grammar: Grammar,
    /// The option `moves`.
    pub moves_follow: bool,
}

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

impl Checker {
    /// Checks each position among the strings that were `found`.
    pub fn check<'f>(&self, found: &'f FoundStrings) -> CheckedItem<'f> {
        let strings = &found.strings;
        let text = |index: usize| &*strings[index].text.value;
        let check = |index| check_string(self.grammar, text(index), strings[index].string_use);
        let checked: Vec<CheckedString<'_>> = (0..strings.len()).map(check).collect();
        let mut messages: Vec<Option<String>> = Vec::new();
        for (index, string) in checked.iter().enumerate() {
            messages
                .push((!string.mistakes.is_empty()).then(|| report(text(index), &string.mistakes)));
        }
        if self.moves_follow
            && let Some(game) = self.grammar.game()
        {
            for (index, report) in bad_moves(game, found, &checked) {
                messages[index] = Some(report);
            }
        }
        let position_count = checked.iter().map(|string| string.position_count).sum();
        let bad = |(string, message): (_, Option<_>)| Some(BadString { string, message: message? });
        CheckedItem {
            position_count,
            bad_strings: strings.iter().zip(messages).filter_map(bad).collect(),
        }
    }
}

/// The report of the `mistakes` of one `string`. If it has several lines, each names its line.
fn report(string: &str, mistakes: &[Mistake<'_>]) -> String {
    let has_lines = string.trim_ascii().contains('\n');
    let with_line = |mistake: &Mistake<'_>| {
        let line = Location::of(string, mistake.offset()).line;
        let note = if has_lines {
            format!("\nnote: this is line {line} of the string")
        } else {
            String::new()
        };
        format!("{mistake}{note}")
    };
    let mut reports: Vec<String> = mistakes.iter().take(MOST_SHOWN).map(with_line).collect();
    if mistakes.len() > MOST_SHOWN {
        reports.push(format!("and {} more in this string", mistakes.len() - MOST_SHOWN));
    }
    reports.join("\n\n")
}
