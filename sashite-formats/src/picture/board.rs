//! The board of a picture: which lines are ranks, whether their labels are right, and its shape.

use sashite_syntax::board::{BoardView, RankName};
use sashite_syntax::game::{Game, rank_name};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read;

use super::drawing::Drawing;
use super::error::{Flaw, Problem};
use super::frame;
use super::labels::{FileLabels, MOST_LABELS, rank_label};
use super::rank::{DrawnRank, RankLabels, has_empty_sign, is_empty, squares};
use super::snippet::{Snippet, is_digit};
use super::usual_text::UsualText;

/// A diagram starts each layer with this word.
const LAYER_HEADING: &str = "layer ";

/// A board whose squares, labels and shape have been checked.
pub(super) struct DrawnBoard<'t> {
    outline: WantedOutline,
    ranks: Vec<DrawnRank<'t>>,
    /// The number of ranks that the board should have.
    height: usize,
}

/// What decides the widths of the ranks.
#[derive(Clone, Copy)]
enum WantedOutline {
    Game(&'static Game),
    /// FEEN, in which a picture must have ranks of one width.
    Regular,
    /// FEEN with the option `irregular`.
    Irregular,
    /// FEEN with the option `shape`, which its reader checks.
    Shaped,
}

impl<'t> DrawnBoard<'t> {
    pub(super) fn read(drawing: &Drawing<'t>) -> Result<Self, Flaw> {
        let outline = WantedOutline::of(drawing.grammar);
        check_is_flat(drawing, outline.game())?;

        // Any lines that label the files are taken off, which leaves the ranks in their frame.
        let mut area = drawing.board;
        let mut ranks = read_ranks(&drawing.board_lines, RankLabels::Numbers);
        let mut lines = drawing.board_lines.as_slice();
        let mut label_lines = Vec::new();
        if let [others @ .., last] = lines
            && outline.labels_files(*last, &ranks[..others.len()])
        {
            label_lines.push(*last);
            area = area.before(*last);
            lines = others;
            ranks.pop();
        }
        if let [first, others @ ..] = lines
            && outline.labels_files(*first, &ranks[1..])
        {
            label_lines.insert(0, *first);
            area = area.after(*first);
            lines = others;
            ranks.remove(0);
        }
        let file_count = outline.file_count(&ranks);

        let height = outline.game().map_or(lines.len(), |game| BoardView(game.board).rank_count());
        let mut board = Self { outline, ranks, height };
        if height > MOST_LABELS {
            board.ranks = read_ranks(lines, RankLabels::None);
        } else if !outline.numbers_ranks() {
            board.ranks = read_ranks(lines, board.find_letter_labels(lines, file_count));
        }
        board.check_frame(&drawing.frame_lines)?;
        for (index, &rank) in board.ranks.iter().enumerate() {
            board.check_rank(index, rank)?;
        }
        board.check_outline(area.trim())?;
        for line in label_lines {
            FileLabels::new(outline.game(), file_count).check(line)?;
        }
        Ok(board)
    }

    pub(super) fn write(&self, out: &mut UsualText) {
        for (index, rank) in self.ranks.iter().enumerate() {
            if index > 0 {
                out.insert("/");
            }
            rank.write(out);
        }
    }

    /// What messages call the rank at `index`, counted from the top.
    pub(super) fn rank_name(&self, index: usize) -> RankName {
        match self.outline.game() {
            Some(game) => rank_name(game, index),
            None if self.height > MOST_LABELS => RankName::Written(index as u32),
            None => RankName::Cell((self.height - index) as u16),
        }
    }

    /// The label of the rank at `index`, unless the board should end before it.
    fn rank_label(&self, index: usize) -> Option<String> {
        let from_bottom = self.height.checked_sub(index + 1)?;
        Some(rank_label(self.outline.game(), from_bottom))
    }

    /// Finds where the labels stand if they are letters, as in shogi, where `b` may be a label or a
    /// bishop. They are there if the lines are longer than the board is wide.
    fn find_letter_labels(&self, lines: &[Snippet<'_>], file_count: usize) -> RankLabels {
        let line_length = usual_width(&read_ranks(lines, RankLabels::None));
        let spare = line_length.saturating_sub(file_count);
        let at_left = self.count_correct(lines, RankLabels::Letters { left: true, right: false });
        let at_right = self.count_correct(lines, RankLabels::Letters { left: false, right: true });
        match spare {
            0 => RankLabels::Letters { left: false, right: false },
            1 => RankLabels::Letters {
                left: at_left > 0 && at_left >= at_right,
                right: at_right > at_left,
            },
            _ => RankLabels::Letters { left: at_left > 0, right: at_right > 0 },
        }
    }

    /// How many ranks would have their correct label, if they were labelled in this way.
    fn count_correct(&self, lines: &[Snippet<'_>], labels: RankLabels) -> usize {
        let is_correct = |&(index, &line): &(usize, &Snippet<'_>)| {
            let Some(expected) = self.rank_label(index) else { return false };
            DrawnRank::new(line, labels).labels().any(|label| label.is_word(&expected))
        };
        lines.iter().enumerate().filter(is_correct).count()
    }

    /// Checks that no rank or square is lost in the frame, unless the game or the shape counts them.
    /// Labels count the ranks too.
    fn check_frame(&self, frame_lines: &[Snippet<'_>]) -> Result<(), Flaw> {
        if matches!(self.outline, WantedOutline::Game(_) | WantedOutline::Shaped) {
            return Ok(());
        }
        frame::check_no_blank_is_at_an_edge(&self.ranks)?;
        if self.ranks.iter().all(|rank| rank.labels().next().is_some()) {
            return Ok(());
        }
        let is_irregular = matches!(self.outline, WantedOutline::Irregular);
        frame::check_none_is_taken_for_frame(frame_lines, &self.ranks, is_irregular)
    }

    fn check_rank(&self, index: usize, rank: DrawnRank<'_>) -> Result<(), Flaw> {
        for square in squares(rank.inside) {
            square?;
        }
        for label in rank.labels() {
            if let Some(expected) = self.rank_label(index)
                && !label.is_word(&expected)
            {
                return Err(label.error(Problem::RankLabel(expected)));
            }
            if rank.width == 0 {
                return Err(label.error(Problem::NoSquares));
            }
        }
        Ok(())
    }

    /// Checks the number of ranks and their widths. The usual reader would do that for a game, but
    /// might explain a rank that is too wide by its digits, which the picture does not have.
    fn check_outline(&self, area: Snippet<'_>) -> Result<(), Flaw> {
        let widths = match self.outline {
            WantedOutline::Game(game) => widths_in(game).collect(),
            WantedOutline::Regular => vec![usual_width(&self.ranks); self.height],
            WantedOutline::Irregular | WantedOutline::Shaped => return Ok(()),
        };
        for (index, (drawn, expected)) in self.ranks.iter().zip(widths).enumerate() {
            if drawn.width != expected {
                let rank = self.rank_name(index);
                let problem = Problem::RankWidth { rank, found: drawn.width, expected };
                return Err(drawn.inside.error(problem));
            }
        }
        if self.ranks.len() != self.height {
            let problem = Problem::RankCount { found: self.ranks.len(), expected: self.height };
            return Err(area.error(problem));
        }
        Ok(())
    }
}

impl WantedOutline {
    const fn of(grammar: Grammar) -> Self {
        match grammar {
            Grammar::Game(game, _) => Self::Game(game),
            Grammar::Feen(options) | Grammar::Placement(options) => match options {
                _ if options.has_shape() => Self::Shaped,
                _ if options.is_irregular() => Self::Irregular,
                _ => Self::Regular,
            },
        }
    }

    const fn game(self) -> Option<&'static Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    fn numbers_ranks(self) -> bool {
        rank_label(self.game(), 0).starts_with(is_digit)
    }

    /// The number of files that the board should have.
    fn file_count(self, ranks: &[DrawnRank<'_>]) -> usize {
        match self {
            Self::Game(game) => widths_in(game).max().unwrap_or(0),
            Self::Regular => usual_width(ranks),
            Self::Irregular | Self::Shaped => {
                ranks.iter().map(|rank| rank.width).max().unwrap_or(0)
            }
        }
    }

    /// True if `line`, which is the first or the last, labels the files of the `others`.
    ///
    /// A line such as `a b c` could also be three pieces, so the rest of the picture decides.
    fn labels_files(self, line: Snippet<'_>, others: &[DrawnRank<'_>]) -> bool {
        let numbers_ranks = self.numbers_ranks();
        let has_number = |rank: &DrawnRank<'_>| numbers_ranks && rank.labels().next().is_some();
        if has_empty_sign(line) || has_number(&DrawnRank::new(line, RankLabels::Numbers)) {
            return false;
        }
        let labels = FileLabels::new(self.game(), self.file_count(others));
        if others.is_empty() || !labels.are_mostly_in(line) {
            return false;
        }
        if others.iter().any(has_number) {
            return true;
        }
        match self.game() {
            Some(game) => {
                others.len() >= BoardView(game.board).rank_count() || !spells_squares(line, game)
            }
            // FEEN has every letter and every size, so only the very labels of a diagram count.
            None => {
                let is_lower_case = !line.text.contains(char::is_uppercase);
                others.len() < MOST_LABELS && is_lower_case && labels.check(line).is_ok()
            }
        }
    }
}

/// Refuses layers, and the slashes of a text that is no picture at all.
fn check_is_flat(drawing: &Drawing<'_>, game: Option<&Game>) -> Result<(), Flaw> {
    let text = drawing.board;
    if let Some(offset) = text.text.find('/') {
        return Err(text.part(&text.text[offset..]).first_char().error(Problem::Slash));
    }
    if let Some(heading) =
        drawing.board_lines.iter().find(|line| line.text.starts_with(LAYER_HEADING))
    {
        return Err(heading.error(Problem::Layers));
    }
    if game.is_some_and(|game| BoardView(game.board).dimension() > 2) {
        return Err(text.trim().error(Problem::Layers));
    }
    Ok(())
}

fn read_ranks<'t>(lines: &[Snippet<'t>], labels: RankLabels) -> Vec<DrawnRank<'t>> {
    lines.iter().map(|&line| DrawnRank::new(line, labels)).collect()
}

/// The width of each of a game's ranks, from the top.
fn widths_in(game: &Game) -> impl Iterator<Item = usize> {
    let board = BoardView(game.board);
    (0..board.rank_count()).map(move |index| board.rank(index).len())
}

/// The width that the ranks are meant to have. If one rank is wrong, two of the first three still
/// have it.
fn usual_width(ranks: &[DrawnRank<'_>]) -> usize {
    match ranks {
        [_, second, third, ..] if second.width == third.width => second.width,
        [first, ..] => first.width,
        [] => 0,
    }
}

/// True if all of `line` could be squares of `game`.
fn spells_squares(line: Snippet<'_>, game: &'static Game) -> bool {
    let is_piece = |square: Snippet<'_>| match read::piece(game, square.text) {
        Ok(_) => true,
        Err(error) => error.is_shared_spelling(),
    };
    squares(line).all(|square| square.is_ok_and(|square| is_empty(&square) || is_piece(square)))
}
