//! Checks the positions among an item's strings, and the moves that stand beside them.

use std::ops::Range;

use super::finder::{FoundString, FoundStrings};
use super::fixture::Mistake;
use super::notation::FixtureNotation;
use super::recognise::looks_like_moves;
use super::string::{CheckedString, check_string};

const MOVES_NOTE: &str =
    "note: under the option `moves`, a string that follows a position is read as its moves";

/// What is asked of the strings.
pub struct Checker {
    /// The notation of the positions, with its options.
    pub notation: FixtureNotation,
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
    /// At least one, in order.
    pub mistakes: Vec<Mistake>,
}

/// A position and the moves beside it, as indices of strings.
struct Row {
    position: usize,
    moves: Vec<usize>,
}

impl Checker {
    /// Checks each position among the strings that were `found`.
    pub fn check<'f>(&self, found: &'f FoundStrings) -> CheckedItem<'f> {
        let strings = &found.strings;
        let check = |string: &'f FoundString| {
            check_string(self.notation, &string.text.value, string.string_use)
        };
        let mut checked: Vec<CheckedString<'_>> = strings.iter().map(check).collect();
        if self.moves_follow {
            for Row { position, moves } in self.rows(found, &checked) {
                let texts: Vec<&str> =
                    moves.iter().map(|&index| &*strings[index].text.value).collect();
                if let Err((index, mistake)) = checked[position].check_moves(&texts) {
                    let message = format!("{}\n{MOVES_NOTE}", mistake.message);
                    checked[moves[index]].mistakes = vec![Mistake { message, ..mistake }];
                }
            }
        }
        let position_count = checked.iter().map(|string| string.position_count).sum();
        let bad_strings = strings
            .iter()
            .zip(checked)
            .filter(|(_, checked)| !checked.mistakes.is_empty())
            .map(|(string, checked)| BadString { string, mistakes: checked.mistakes })
            .collect();
        CheckedItem { position_count, bad_strings }
    }

    /// Each position that has moves beside it.
    ///
    /// A string right after the comma must be moves, as in `("4k3/...", "e1e2")`. Any other string
    /// of the position's list, as in `("4k3/...", 15, Some("e1e2"))`, may be a name, so it counts
    /// only if it looks like moves.
    fn rows(&self, found: &FoundStrings, checked: &[CheckedString<'_>]) -> Vec<Row> {
        let has_position = |index: usize| checked[index].position_count > 0;
        let mut rows = Vec::new();
        for elements in &found.lists {
            // The last position of this list, until its moves are found.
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
                        rows.push(Row { position, moves });
                        waiting = None;
                    }
                }
            }
        }
        rows
    }

    /// The strings of one `element` of a list that were meant as moves. If one string of an array
    /// such as `["Rh2", "Zz9"]` looks like moves, all of them are taken for moves.
    fn likely_moves(&self, found: &FoundStrings, element: Range<usize>) -> Vec<usize> {
        let FixtureNotation::Game(game, _) = self.notation else { return Vec::new() };
        let strings = &found.strings;
        let indices: Vec<usize> = element.collect();
        let arrays =
            indices.chunk_by(|_, &next| strings[next].is_in_array && strings[next].follows_string);
        let has_moves = |array: &&[usize]| {
            array.iter().any(|&index| looks_like_moves(game, &strings[index].text.value))
        };
        arrays.filter(has_moves).flatten().copied().collect()
    }
}
