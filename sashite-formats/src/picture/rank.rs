//! One line of a board: its squares, and the label at either end.

use std::iter;

use sashite_syntax::text::Found;

use super::error::{Mistake, Problem};
use super::snippet::{Snippet, is_digit, is_gap};
use super::usual_text::UsualText;

const EMPTY_SQUARE: &str = ".";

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
        let from_first = line.after(line.leading(is_gap));
        let left_label = match labels {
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

    /// Adds a rank whose squares have been checked. Each run of empty ones becomes a count.
    pub(super) fn write(self, out: &mut UsualText) {
        let is_empty = |square: &Snippet<'_>| square.text == EMPTY_SQUARE;
        let mut squares = squares(self.inside).flatten().peekable();
        while let Some(first) = squares.next() {
            if !is_empty(&first) {
                out.copy(first);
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
pub(super) fn squares(mut rest: Snippet<'_>) -> impl Iterator<Item = Result<Snippet<'_>, Mistake>> {
    iter::from_fn(move || {
        let gap = rest.leading(is_gap);
        if let Some(blank) = blank_square(gap) {
            rest = rest.after(blank);
            return Some(Err(blank.error(Problem::BlankSquare)));
        }
        rest = rest.after(gap);
        let found = rest.text.chars().next()?;
        let square = leading_square(rest);
        let taken = square.unwrap_or(rest.first_char());
        rest = rest.after(taken);
        Some(square.ok_or_else(|| taken.error(Problem::NotASquare(Found(Some(found))))))
    })
}

/// The blanks between the first two bars of `gap` that do not touch. Some programs draw an empty
/// square so, and passing over it would move the other squares.
fn blank_square(gap: Snippet<'_>) -> Option<Snippet<'_>> {
    let (_, after_first_bar) = gap.text.split_once('|')?;
    let (blank, _) = after_first_bar.trim_start_matches('|').split_once('|')?;
    Some(gap.part(blank))
}

/// The square that `text` starts with: a dot, one of the game's own signs, or a letter with any
/// marks. Whether the notation has that letter and those marks is left to its reader.
fn leading_square(text: Snippet<'_>) -> Option<Snippet<'_>> {
    if text.text.starts_with(EMPTY_SQUARE) || text.text.starts_with(|sign| text.is_own_sign(sign)) {
        return Some(text.first_char());
    }
    let after_sign = text.text.strip_prefix(['+', '-']).unwrap_or(text.text);
    let after_letter = after_sign.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
    let after_marks = after_letter
        .trim_start_matches(|mark| matches!(mark, '^' | '\'' | '~') && !text.is_own_sign(mark));
    Some(text.before(text.part(after_marks)))
}

/// True if `line` is a rank that has an empty square, and not moves such as `1. e4`.
pub(super) fn looks_like_one(line: Snippet<'_>) -> bool {
    let has_move_number =
        line.after(line.leading(is_digit)).text.starts_with('.') && line.text.starts_with(is_digit);
    let rank = DrawnRank::new(line, RankLabels::Numbers);
    has_empty_square(line) && !has_move_number && squares(rank.inside).all(|square| square.is_ok())
}

/// True if the line has an empty square, which no line of labels has.
pub(super) fn has_empty_square(line: Snippet<'_>) -> bool {
    line.text.contains(EMPTY_SQUARE)
}

/// Refuses a line of the frame that could as well be a rank of empty squares, such as `- - -` or
/// `|   |   |`. Where nothing gives the number of `ranks`, no other check would miss that rank.
pub(super) fn check_none_is_taken_for_frame(
    frame_lines: &[Snippet<'_>],
    ranks: &[DrawnRank<'_>],
    is_irregular: bool,
) -> Result<(), Mistake> {
    let (Some(first), Some(last)) = (ranks.first(), ranks.last()) else { return Ok(()) };
    // In `X-o`, the dash may be a mark or a square, so that rank may have two squares or three.
    let [most_dashes, most_pluses] = ['-', '+'].map(|sign| {
        let widths = ranks.iter().map(|rank| rank.width + rank.inside.text.matches(sign).count());
        widths.max().unwrap_or(0)
    });
    // A line with no bar but those at its ends is mere room, unless a blank rank would look so too.
    let has_few_bars = ranks.iter().any(|rank| {
        rank.width == 1 || (rank.inside.text.contains('|') && !rank.inside.text.starts_with('|'))
    });

    let could_be_rank = |line: &&Snippet<'_>| {
        let inside = line.text.trim_matches(is_gap);
        if inside.is_empty() {
            return has_few_bars || line.text.trim_matches('|').contains('|');
        }
        let sign_count = inside.matches(['+', '-']).count();
        let is_between_ranks = (first.inside.start..last.inside.start).contains(&line.start);
        let least = if is_between_ranks { 1 } else { first.width };
        let most = if inside.contains('-') { most_dashes } else { most_pluses };
        let fits =
            (least..=most).contains(&sign_count) || (is_irregular && !inside.contains(is_gap));
        let is_spaced = sign_count > 1 && inside.split(is_gap).all(|run| run.len() <= 1);
        let has_corners = inside.starts_with('+') && inside.ends_with('+') && inside.contains('-');
        (fits || is_spaced) && !has_corners
    };
    let Some(&line) = frame_lines.iter().find(could_be_rank) else { return Ok(()) };
    Err(squares(line).find_map(Result::err).unwrap_or(line.error(Problem::BlankSquare)))
}
