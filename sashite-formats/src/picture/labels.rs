//! The labels of files and ranks, which are the two halves of a square's name.

use sashite_syntax::game::Game;
use sashite_syntax::token::Coordinate;

use super::error::{Flaw, Problem};
use super::snippet::{Snippet, is_digit, is_gap};

/// A coordinate names at most this many files, and as many ranks. A larger board has no labels.
pub(super) const MOST_LABELS: usize = 256;

/// The label of a rank, counted from the bottom.
pub(super) fn rank_label(game: Option<&Game>, rank: usize) -> String {
    let (_, label) = split_name(game, Coordinate::flat(0, rank as u8));
    label
}

/// The label of a file, counted from the left.
fn file_label(game: Option<&Game>, file: usize) -> String {
    let (label, _) = split_name(game, Coordinate::flat(file as u8, 0));
    label
}

/// Every name is a file and then a rank, of which one is a number and the other is letters.
fn split_name(game: Option<&Game>, square: Coordinate) -> (String, String) {
    let name = match game {
        Some(game) => game.square_name(square).to_string(),
        None => square.to_string(),
    };
    let file_is_number = name.starts_with(is_digit);
    let rank = name.trim_start_matches(|character| is_digit(character) == file_is_number);
    (name[..name.len() - rank.len()].to_owned(), rank.to_owned())
}

/// The labels that the files of one board have.
pub(super) struct FileLabels(Vec<String>);

impl FileLabels {
    pub(super) fn new(game: Option<&Game>, file_count: usize) -> Self {
        let labelled = if file_count > MOST_LABELS { 0 } else { file_count };
        Self((0..labelled).map(|file| file_label(game, file)).collect())
    }

    /// True if more than half of them are in `line`, in any order. Labels with a slip, or those of
    /// a board that is turned round, are then still known for labels, and are refused as such.
    pub(super) fn are_mostly_in(&self, line: Snippet<'_>) -> bool {
        let line = line.text.to_ascii_lowercase();
        let found = self.0.iter().filter(|label| line.contains(&label.to_ascii_lowercase()));
        found.count() * 2 > self.0.len()
    }

    /// Checks that `line` is all of them in order, in either case.
    pub(super) fn check(&self, line: Snippet<'_>) -> Result<(), Flaw> {
        let first_word = |text| Snippet::leading(text, |character| !is_gap(character));
        let mut rest = line.after(line.leading(is_gap));
        for label in &self.0 {
            let Some(after) = rest.strip_word(label) else {
                return Err(first_word(rest).error(Problem::FileLabel(label.clone())));
            };
            rest = after.after(after.leading(is_gap));
        }
        if rest.text.is_empty() {
            return Ok(());
        }
        Err(first_word(rest).error(Problem::ExtraFileLabel))
    }
}
