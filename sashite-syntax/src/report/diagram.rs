//! Shows a position: a board with its files and ranks named, and under it the rest; or only what
//! differs from another position.

use core::fmt::{self, Display, Formatter, Write};
use core::mem;

use super::grid;
use super::grid::Columns;
use super::shown::{Occupant, Shown, SquareLabel};
use crate::board::BoardView;
use crate::declared::unwritten;
use crate::feen::write_placement;
use crate::game::{GameState, GameView, SquareNaming};
use crate::text::{debug, display_with};
use crate::token::Coordinate;

/// `{:#?}` draws no board of fewer ranks than this, because its text is as easy to read.
const FEWEST_RANKS: usize = 4;
/// A coordinate names at most this many ranks.
const MOST_NAMED_RANKS: usize = 256;
/// USI numbers the files, so this many have a label of one character.
const ONE_DIGIT_FILES: usize = 9;
/// CELL letters the files, so this many have a label of one character.
const ONE_LETTER_FILES: usize = 26;
/// However many slashes follow a rank, at most one blank line is drawn.
const MOST_LINE_BREAKS: usize = 2;

/// The labelled board of a position.
#[derive(Clone, Copy)]
pub struct Diagram<'a>(pub Shown<'a>);

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(shown) = *self;
        write!(f, "{}", LabelledBoard { shown, marked: None, indent: "" })?;
        for fact in shown.facts() {
            write!(f, "\n{fact}: {}", shown.value(fact))?;
        }
        Ok(())
    }
}

/// Writes `Name("text")`, and for `{:#?}` the labelled board under it.
pub fn debug_position(
    f: &mut Formatter<'_>,
    name: &str,
    text: &dyn Display,
    shown: Shown<'_>,
) -> fmt::Result {
    debug(f, name, text)?;
    debug_board(f, shown)
}

/// Writes a declared game's position as [`debug_position`] would. `state` is the same position, and
/// whatever it holds that the text does not show is listed after the text.
pub fn debug_declared(view: GameView<'_>, f: &mut Formatter<'_>, state: &GameState) -> fmt::Result {
    write!(f, "Position(\"{view}\"")?;
    for piece in unwritten(view.game, state) {
        write!(f, ", with {piece}")?;
    }
    f.write_char(')')?;
    debug_board(f, Shown::Game(view))
}

/// For `{:#?}`, writes a line break and the labelled board.
fn debug_board(f: &mut Formatter<'_>, shown: Shown<'_>) -> fmt::Result {
    if f.alternate() && shown.board().rank_count() >= FEWEST_RANKS {
        write!(f, "\n{}", Diagram(shown))?;
    }
    Ok(())
}

/// A board with its files and ranks named, without the rest of the position.
pub(crate) struct LabelledBoard<'a> {
    pub(crate) shown: Shown<'a>,
    /// The square to put in brackets.
    pub(crate) marked: Option<Coordinate>,
    /// What each line starts with.
    pub(crate) indent: &'static str,
}

impl Display for LabelledBoard<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let board = self.shown.board();
        if !can_be_labelled(board) {
            return grid::board(f, board);
        }
        let files = board.ranks().map(|rank| rank.width).max().unwrap_or(0);
        let columns = self.columns(files);
        let label_width = self.rank_label_width();
        let marked = self.marked.and_then(|square| board.index_of(square));
        // The files are named beside the first rank, which in shogi and othello is the top one.
        let labels_above = self.naming().counts_from_top();
        let mut starts_layer = true;
        for rank in 0..board.rank_count() {
            let first_square = board.coordinate_of(board.rank(rank).start).ok_or(fmt::Error)?;
            if starts_layer && first_square.layer().is_some() {
                let layer = self.part_of_name(first_square, char::is_ascii_uppercase);
                writeln!(f, "{}layer {layer}", self.indent)?;
            }
            if starts_layer && labels_above {
                self.write_file_labels(f, &columns, files)?;
                f.write_char('\n')?;
            }
            write!(f, "{}{:>label_width$} ", self.indent, self.rank_label(first_square))?;
            columns.write_rank(f, self.shown, rank, /* lead */ 1, marked)?;

            // One slash parts the ranks of a layer. More end the layer, and none ends the board.
            let slashes = board.separator(rank);
            let ends_layer = slashes != 1;
            if ends_layer && !labels_above {
                f.write_char('\n')?;
                self.write_file_labels(f, &columns, files)?;
            }
            for _ in 0..slashes.min(MOST_LINE_BREAKS) {
                f.write_char('\n')?;
            }
            starts_layer = ends_layer;
        }
        Ok(())
    }
}

/// True if every rank has squares, and they all have coordinates. It is enough to ask for the last
/// square's, because that one has the highest file.
fn can_be_labelled(board: BoardView<'_>) -> bool {
    board.ranks().all(|rank| {
        let last_square = board.rank(rank.index).last();
        last_square.is_some_and(|index| board.coordinate_of(index).is_some())
    })
}

impl LabelledBoard<'_> {
    fn naming(&self) -> SquareNaming {
        self.shown.game().map_or(SquareNaming::Cell, |game| game.naming)
    }

    fn uses_usi(&self) -> bool {
        self.naming() == SquareNaming::Usi
    }

    fn rank_label_width(&self) -> usize {
        // USI names a rank with one letter, and the others with its number.
        let ranks_after_first = self.shown.board().rank_count().min(MOST_NAMED_RANKS) - 1;
        let highest_rank = usize::from(self.naming().first_rank()) + ranks_after_first;
        if self.uses_usi() { 1 } else { highest_rank.max(1).ilog10() as usize + 1 }
    }

    fn columns(&self, files: usize) -> Columns {
        let mut columns = Columns::of(self.shown);
        if files > if self.uses_usi() { ONE_DIGIT_FILES } else { ONE_LETTER_FILES } {
            // Some files have a label of two characters.
            columns.prefix = 1;
        }
        // There is room for every kind of the game, so that any two of its boards line up.
        for kind in self.shown.game().into_iter().flat_map(|game| game.kinds) {
            columns.make_room_for(Occupant(Some(kind.written_alone())));
        }
        columns
    }

    fn write_file_labels(
        &self,
        f: &mut Formatter<'_>,
        columns: &Columns,
        files: usize,
    ) -> fmt::Result {
        write!(f, "{}{:width$}", self.indent, "", width = self.rank_label_width() + 1)?;
        for file in 0..files {
            let label = self.file_label(Coordinate::flat(file as u8, 0));
            // A label ends in the column of the letters. From the label before, that is the
            // previous square's suffix, a space, this square's prefix, and the letter.
            let previous_suffix = if file == 0 { 0 } else { columns.suffix };
            let width = previous_suffix + 1 + columns.prefix + 1;
            write!(f, "{label:>width$}")?;
        }
        Ok(())
    }

    fn file_label(&self, square: Coordinate) -> SquareLabel {
        let wanted = match self.naming() {
            SquareNaming::Cell | SquareNaming::Ucci | SquareNaming::FromTop => {
                char::is_ascii_lowercase
            }
            SquareNaming::Usi => char::is_ascii_digit,
            SquareNaming::Gtp => char::is_ascii_uppercase,
        };
        self.part_of_name(square, wanted)
    }

    fn rank_label(&self, square: Coordinate) -> SquareLabel {
        let wanted = if self.uses_usi() { char::is_ascii_lowercase } else { char::is_ascii_digit };
        self.part_of_name(square, wanted)
    }

    /// The characters of a square's name that `wanted` picks. The file, the rank and the layer are
    /// each written in their own class of characters.
    fn part_of_name(&self, square: Coordinate, wanted: fn(&char) -> bool) -> SquareLabel {
        let name = self.shown.square_name(square);
        let mut part = SquareLabel::new();
        for character in name.as_str().chars().filter(wanted) {
            // This cannot fail, because the part has as much room as the whole name.
            _ = part.write_char(character);
        }
        part
    }
}

/// One line for each square and each fact that differs, from the first position to the second.
#[derive(Clone, Copy)]
pub struct Diff<'a>(pub Shown<'a>, pub Shown<'a>);

impl Display for Diff<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(old, new) = self;
        // A line break stands between two lines, and none after the last.
        let mut separator = "";
        let mut write_line =
            |line: fmt::Arguments<'_>| write!(f, "{}{line}", mem::replace(&mut separator, "\n"));
        if old.board().has_outline_of(new.board()) {
            for index in 0..old.board().square_count() {
                let before = old.occupant(index);
                let after = new.occupant(index);
                if before == after {
                    continue;
                }
                if let Some(square) = old.board().coordinate_of(index) {
                    let name = old.square_name(square);
                    write_line(format_args!("{name}: {before:#} -> {after:#}"))?;
                } else {
                    write_line(format_args!("square {index}: {before:#} -> {after:#}"))?;
                }
            }
        } else {
            // The squares of boards with different outlines cannot be paired.
            let before = display_with(|f| write_placement(f, old.board()));
            let after = display_with(|f| write_placement(f, new.board()));
            write_line(format_args!("board: {before} -> {after}"))?;
        }
        for fact in old.possible_facts().filter(|&fact| !old.agrees(new, fact)) {
            write_line(format_args!("{fact}: {} -> {}", old.value(fact), new.value(fact)))?;
        }
        Ok(())
    }
}
