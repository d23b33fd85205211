//! The board of a picture: which lines are ranks, whether their labels are right, and its shape.

use super::error::{BadPicture, PictureError};
use super::labels::{FileLabels, Label, MOST_LABELS};
use super::rank::{DrawnRank, RankLabels, has_empty_square};
use super::snippet::{Snippet, is_gap};
use super::usual_text::UsualText;
use crate::check::feen_options::check_shape;
use crate::check::resolve::rank_name;
use crate::error::{NotInGame, Place, RankName, Reason};
use crate::layout::BoardView;
use crate::value::{Game, Grammar, Rank};

/// A diagram starts each layer with this word.
const LAYER_HEADING: &str = "layer ";

/// A board whose squares, labels and shape have been checked.
pub(super) struct DrawnBoard<'t> {
    outline: WantedOutline,
    /// The lines of the ranks, without those that label the files.
    lines: Snippet<'t>,
    labels: RankLabels,
    /// The number of ranks that the board should have.
    height: usize,
}

/// What decides the widths of the ranks.
#[derive(Clone, Copy)]
enum WantedOutline {
    Game(&'static Game),
    /// FEEN, in which a picture must have ranks of one width.
    Regular,
    /// FEEN with the option `irregular`, or with `shape`, which its reader checks.
    Any,
}

impl<'t> DrawnBoard<'t> {
    pub(super) fn read(text: Snippet<'t>, grammar: Grammar) -> Result<Self, PictureError> {
        let outline = WantedOutline::of(grammar);
        check_is_flat(text, outline.game())?;

        if outline.game().is_none() && !has_shape(grammar) {
            check_no_rank_is_taken_for_frame(text)?;
        }

        let mut lines = text;
        let last = lines.drawn_lines().next_back();
        let below = last.filter(|&line| outline.labels_files(line, lines.before(line)));
        lines = below.map_or(lines, |line| lines.before(line));
        let first = lines.drawn_lines().next();
        let above = first.filter(|&line| outline.labels_files(line, lines.after(line)));
        lines = above.map_or(lines, |line| lines.after(line));

        let height = match outline.game() {
            Some(game) => BoardView(game.board).rank_count(),
            None => lines.drawn_lines().count(),
        };
        let mut board = Self { outline, lines, labels: RankLabels::None, height };
        board.labels = board.find_rank_labels();
        for (index, rank) in board.ranks().enumerate() {
            board.check_rank(index, rank)?;
        }
        board.check_outline()?;
        for line in above.into_iter().chain(below) {
            outline.file_labels(lines).check(line)?;
        }
        Ok(board)
    }

    pub(super) fn write(&self, out: &mut UsualText<'_>) {
        for (index, rank) in self.ranks().enumerate() {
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
            None if self.height > MOST_LABELS => RankName::written(index),
            None => RankName::Cell((self.height - index) as u16),
        }
    }

    fn ranks(&self) -> impl Iterator<Item = DrawnRank<'t>> {
        self.lines.drawn_lines().map(|line| DrawnRank::new(line, self.labels))
    }

    /// The label of the rank at `index`, unless the board should end before it.
    fn rank_label(&self, index: usize) -> Option<Label> {
        let from_bottom = self.height.checked_sub(index + 1)?;
        Some(Label::of_rank(self.outline.game(), from_bottom))
    }

    /// Finds how the ranks are labelled. Where labels are letters, as in shogi, `b` may be a label
    /// or a bishop. They are there if the lines are longer than the board is wide.
    fn find_rank_labels(&self) -> RankLabels {
        if self.height > MOST_LABELS {
            return RankLabels::None;
        }
        if self.outline.numbers_ranks() {
            return RankLabels::Numbers;
        }
        let line_length = usual_width(self.lines, RankLabels::None);
        let spare = line_length.saturating_sub(self.outline.file_labels(self.lines).count);
        let at_left = self.count_correct(RankLabels::Letters { left: true, right: false });
        let at_right = self.count_correct(RankLabels::Letters { left: false, right: true });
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
    fn count_correct(&self, labels: RankLabels) -> usize {
        let is_correct = |&(index, line): &(usize, Snippet<'_>)| {
            let Some(expected) = self.rank_label(index) else { return false };
            DrawnRank::new(line, labels).labels().any(|label| label.is_word(expected))
        };
        self.lines.drawn_lines().enumerate().filter(is_correct).count()
    }

    fn check_rank(&self, index: usize, rank: DrawnRank<'_>) -> Result<(), PictureError> {
        for square in rank.squares() {
            square?;
        }
        for label in rank.labels() {
            if let Some(expected) = self.rank_label(index)
                && !label.is_word(expected)
            {
                return Err(label.error(BadPicture::RankLabel(expected)));
            }
            if rank.width() == 0 {
                return Err(label.error(BadPicture::NoSquares));
            }
        }
        Ok(())
    }

    /// Checks the number of ranks and their widths. The usual reader would do that for a game, but
    /// might explain a rank that is too wide by its digits, which the picture does not have.
    fn check_outline(&self) -> Result<(), PictureError> {
        let rank_of = |index, width| Rank { index, width, separator: 0 };
        let mut found = self.ranks().enumerate().map(|(index, rank)| rank_of(index, rank.width()));
        let name_rank = |index| self.rank_name(index);
        let checked = match self.outline {
            WantedOutline::Game(game) => {
                check_shape(&mut found, &mut BoardView(game.board).ranks(), &name_rank)
            }
            WantedOutline::Regular => {
                let width = usual_width(self.lines, self.labels);
                let mut expected = (0..self.height).map(|index| rank_of(index, width));
                check_shape(&mut found, &mut expected, &name_rank)
            }
            WantedOutline::Any => Ok(()),
        };
        let Err(error) = checked else { return Ok(()) };
        let rank =
            if let Place::Rank(index) = error.place { self.ranks().nth(index) } else { None };
        let place = rank.map_or(self.lines.trim(), |rank| rank.inside);
        Err(place.error(BadPicture::Common(error.reason)))
    }
}

impl WantedOutline {
    fn of(grammar: Grammar) -> Self {
        match grammar {
            Grammar::Game(game, _) => Self::Game(game),
            Grammar::Feen(options) | Grammar::Placement(options)
                if options.irregular || options.shape.is_some() =>
            {
                Self::Any
            }
            _ => Self::Regular,
        }
    }

    const fn game(self) -> Option<&'static Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    fn numbers_ranks(self) -> bool {
        Label::of_rank(self.game(), 0).is_number()
    }

    /// The labels that the files should have, if `lines` are the ranks.
    fn file_labels(self, lines: Snippet<'_>) -> FileLabels {
        let count = match self {
            Self::Game(game) => BoardView(game.board).ranks().map(|rank| rank.width).max(),
            Self::Regular => Some(usual_width(lines, RankLabels::Numbers)),
            Self::Any => widths(lines, RankLabels::Numbers).max(),
        };
        FileLabels { game: self.game(), count: count.unwrap_or(0) }
    }

    /// True if `line`, which is the first or the last, labels the files of the `others`.
    ///
    /// A line such as `a b c` could also be three pieces, so the rest of the picture decides.
    fn labels_files(self, line: Snippet<'_>, others: Snippet<'_>) -> bool {
        let has_number = |line| {
            self.numbers_ranks()
                && DrawnRank::new(line, RankLabels::Numbers).labels().next().is_some()
        };
        if has_empty_square(line) || has_number(line) {
            return false;
        }
        let other_count = others.drawn_lines().count();
        let labels = self.file_labels(others);
        if other_count == 0 || !labels.are_mostly_in(line) {
            return false;
        }
        if others.drawn_lines().any(has_number) {
            return true;
        }
        match self.game() {
            Some(game) => {
                other_count >= BoardView(game.board).rank_count() || !spells_pieces(line, game)
            }
            // FEEN has every letter and every size, so only the very labels of a diagram count.
            None => {
                let is_lower_case = !line.text.contains(char::is_uppercase);
                other_count < MOST_LABELS && is_lower_case && labels.check(line).is_ok()
            }
        }
    }
}

/// Refuses layers, and the slashes of a text that is no picture at all.
fn check_is_flat(text: Snippet<'_>, game: Option<&Game>) -> Result<(), PictureError> {
    if let Some(offset) = text.text.find('/') {
        return Err(text.part(&text.text[offset..]).first_char().error(BadPicture::Slash));
    }
    if let Some(heading) = text.drawn_lines().find(|line| line.text.starts_with(LAYER_HEADING)) {
        return Err(heading.error(BadPicture::Layers));
    }
    if game.is_some_and(|game| BoardView(game.board).dimension() > 2) {
        return Err(text.trim().error(BadPicture::Layers));
    }
    Ok(())
}

const fn has_shape(grammar: Grammar) -> bool {
    matches!(grammar, Grammar::Feen(options) | Grammar::Placement(options) if options.shape.is_some())
}

/// Refuses a line such as `- - -` or `|   |   |`, which may be a frame or a rank of empty squares.
/// Where nothing gives the number of ranks, no other check would miss that rank.
fn check_no_rank_is_taken_for_frame(text: Snippet<'_>) -> Result<(), PictureError> {
    let sign_count = |line: Snippet<'_>| line.text.chars().filter(|&sign| !is_gap(sign)).count();
    let mut lines = text.lines().map(Snippet::trim).peekable();
    let mut above = None;
    while let Some(line) = lines.next() {
        if !line.is_frame() {
            above = Some(line);
            continue;
        }
        let below = lines.peek().copied().filter(|next| !next.is_frame());
        let is_as_wide = above.into_iter().chain(below).any(|neighbour| {
            let rank = DrawnRank::new(neighbour, RankLabels::Numbers);
            // In `X-o`, the dash may be a mark or a square, so both counts are tried.
            [rank.width(), sign_count(rank.inside)].contains(&sign_count(line))
        });
        let runs = line.text.split(is_gap).filter(|run| !run.is_empty());
        let is_spaced = sign_count(line) > 1 && runs.clone().all(|run| run.len() == 1);
        let has_blank_squares = sign_count(line) == 0 && line.text.matches("| ").count() > 1;
        let has_corners =
            line.text.starts_with('+') && line.text.ends_with('+') && line.text.contains('-');
        if (is_as_wide || is_spaced || has_blank_squares) && !has_corners {
            DrawnRank::new(line, RankLabels::None)
                .squares()
                .try_for_each(|found| found.map(drop))?;
        }
        above = None;
    }
    Ok(())
}

fn widths(lines: Snippet<'_>, labels: RankLabels) -> impl Iterator<Item = usize> {
    lines.drawn_lines().map(move |line| DrawnRank::new(line, labels).width())
}

/// The width that the ranks are meant to have. After one slip, two of the first three still have it.
fn usual_width(lines: Snippet<'_>, labels: RankLabels) -> usize {
    let mut widths = widths(lines, labels);
    let first = widths.next().unwrap_or(0);
    match widths.next() {
        Some(second) if widths.next() == Some(second) => second,
        _ => first,
    }
}

/// True if all of `line` could be pieces of `game`.
fn spells_pieces(line: Snippet<'_>, game: &'static Game) -> bool {
    let is_piece = |square: Snippet<'_>| match game.read_piece(square.text) {
        Ok(_) => true,
        Err(error) => {
            matches!(error.detail.reason, Reason::NotInGame(_, NotInGame::SharedSpelling(_)))
        }
    };
    DrawnRank::new(line, RankLabels::None).squares().all(|square| square.is_ok_and(is_piece))
}
