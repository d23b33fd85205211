//! One line of a board: its squares, and the label at either end.

use std::iter;

use sashite_syntax::text::Found;

use super::error::{Flaw, Problem};
use super::snippet::{Snippet, is_digit, is_gap};
use super::usual_text::UsualText;

/// The letter of each figurine, from `♔` to `♟` in the order of Unicode.
const FIGURINE_LETTERS: &str = "KQRBNPkqrbnp";
/// These follow a figurine in pasted text, and choose between its plain and its emoji form.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// How the ranks of one picture are labelled.
#[derive(Clone, Copy)]
pub(super) enum RankLabels {
    /// The board is too large to have labels.
    None,
    /// A number is never a square, so each line shows by itself whether it has labels.
    Numbers,
    /// A letter may also be a piece, so every line must have its labels at the same ends.
    Letters { left: bool, right: bool },
}

/// A line that is taken for a rank.
#[derive(Clone, Copy)]
pub(super) struct DrawnRank<'t> {
    left_label: Option<Snippet<'t>>,
    right_label: Option<Snippet<'t>>,
    /// All that stands between the labels.
    pub(super) inside: Snippet<'t>,
    /// The number of its squares.
    pub(super) width: usize,
}

impl<'t> DrawnRank<'t> {
    pub(super) fn new(line: Snippet<'t>, labels: RankLabels) -> Self {
        let margin = line.leading(is_gap);
        let from_first = line.after(margin);
        let left_label = match labels {
            // In `|   |   | 7`, the first sign is the label at the right.
            _ if blank_square(margin).is_some() => None,
            RankLabels::Numbers => Some(from_first.leading(is_digit)),
            RankLabels::Letters { left: true, .. } => Some(from_first.first_char()),
            _ => None,
        };
        let left_label = left_label.filter(|label| !label.text.is_empty());
        let rest = left_label.map_or(line, |label| line.after(label));

        let up_to_last = rest.before(rest.trailing(is_gap));
        let right_label = match labels {
            RankLabels::Numbers => Some(up_to_last.trailing(is_digit)),
            RankLabels::Letters { right: true, .. } => Some(up_to_last.last_char()),
            _ => None,
        };
        let right_label = right_label.filter(|label| !label.text.is_empty());
        let inside = right_label.map_or(rest, |label| rest.before(label));
        let inside = inside.trim();
        Self { left_label, right_label, inside, width: squares(inside).count() }
    }

    pub(super) fn labels(self) -> impl Iterator<Item = Snippet<'t>> {
        self.left_label.into_iter().chain(self.right_label)
    }

    /// Whether a bar stands at its left end, and at its right.
    pub(super) fn bars_at_ends(self) -> [bool; 2] {
        [self.inside.text.starts_with('|'), self.inside.text.ends_with('|')]
    }

    /// Whether a bar at one of its ends has no label beside it, and so may stand before a blank square.
    pub(super) fn has_bar_beside_nothing(self) -> bool {
        let [left, right] = self.bars_at_ends();
        (left && self.left_label.is_none()) || (right && self.right_label.is_none())
    }

    /// Adds a rank whose squares have been checked. Each run of empty ones becomes a count.
    pub(super) fn write(self, out: &mut UsualText) {
        let mut squares = squares(self.inside).flatten().peekable();
        while let Some(first) = squares.next() {
            if !is_empty(&first) {
                out.respell(first, figurine_letter(first).unwrap_or(first.text));
                continue;
            }
            let mut count = 1_usize;
            let mut last = first;
            while let Some(next) = squares.next_if(is_empty) {
                count += 1;
                last = next;
            }
            out.respell(self.inside.slice(first.start..last.end()), &count.to_string());
        }
    }
}

/// The text of each square, or an error for what stands in the place of one.
pub(super) fn squares(mut rest: Snippet<'_>) -> impl Iterator<Item = Result<Snippet<'_>, Flaw>> {
    iter::from_fn(move || {
        let gap = rest.leading(is_gap);
        if let Some(blank) = blank_square(gap) {
            rest = rest.after(blank);
            return Some(Ok(blank));
        }
        rest = rest.after(gap);
        let found = rest.text.chars().next()?;
        let square = leading_square(rest);
        let taken = square.unwrap_or(rest.first_char());
        rest = rest.after(taken);
        Some(square.ok_or_else(|| taken.error(Problem::NotASquare(Found(Some(found))))))
    })
}

/// The blanks between the first two bars of `gap` that do not touch. Stockfish draws an empty
/// square so.
fn blank_square(gap: Snippet<'_>) -> Option<Snippet<'_>> {
    let (_, after_first_bar) = gap.text.split_once('|')?;
    let (blank, _) = after_first_bar.trim_start_matches('|').split_once('|')?;
    Some(gap.part(blank))
}

/// The square that `text` starts with: an empty one, one of the game's own signs, a figurine, or a
/// letter with any marks. Whether the notation has that letter and those marks is left to its reader.
fn leading_square(text: Snippet<'_>) -> Option<Snippet<'_>> {
    if text.text.starts_with(|sign| text.is_empty_sign(sign) || text.is_own_sign(sign)) {
        return Some(text.first_char());
    }
    if figurine_letter(text).is_some() {
        let after_figurine = text.after(text.first_char()).text;
        let after_square = after_figurine.trim_start_matches(VARIATION_SELECTORS);
        return Some(text.before(text.part(after_square)));
    }
    let after_sign = text.text.strip_prefix(['+', '-']).unwrap_or(text.text);
    let after_letter = after_sign.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
    let after_marks = after_letter
        .trim_start_matches(|mark| matches!(mark, '^' | '\'' | '~') && !text.is_own_sign(mark));
    Some(text.before(text.part(after_marks)))
}

/// The letter of the figurine that `text` starts with, in a picture of chess.
fn figurine_letter(text: Snippet<'_>) -> Option<&'static str> {
    let first = text.text.chars().next().filter(|_| text.is_chess())?;
    let index = (first as usize).checked_sub('♔' as usize)?;
    FIGURINE_LETTERS.get(index..index + 1)
}

/// True for a square that is drawn as blanks, or as a sign for an empty one.
pub(super) fn is_empty(square: &Snippet<'_>) -> bool {
    square.text.starts_with(|first: char| first.is_whitespace() || square.is_empty_sign(first))
}

/// True if `line` is a rank that has an empty square, and not moves such as `1. e4`.
pub(super) fn looks_like_one(line: Snippet<'_>) -> bool {
    let has_move_number =
        line.after(line.leading(is_digit)).text.starts_with('.') && line.text.starts_with(is_digit);
    let rank = DrawnRank::new(line, RankLabels::Numbers);
    let has_empty_square = squares(rank.inside).flatten().any(|square| is_empty(&square));
    has_empty_square && !has_move_number && squares(rank.inside).all(|square| square.is_ok())
}

/// True if the line has a sign for an empty square, which no line of labels has.
pub(super) fn has_empty_sign(line: Snippet<'_>) -> bool {
    line.text.contains(|character| line.is_empty_sign(character))
}
