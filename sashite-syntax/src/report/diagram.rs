//! A board with its files and ranks named, and under it the rest of the position.

use core::fmt::{self, Display, Formatter, Write};

use super::grid;
use super::shown::{Occupant, Shown, SquareLabel};
use crate::board::BoardView;
use crate::declared::unwritten;
use crate::game::{GameState, GameView, SquareNaming};
use crate::text::debug;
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
        let widths = self.column_widths(files);
        // The files are named beside the first rank, which in shogi and othello is the top one.
        let labels_above = self.naming().counts_from_top();
        let mut starts_layer = true;
        for rank in 0..board.rank_count() {
            let first_square = board.coordinate_of(board.rank(rank).start).ok_or(fmt::Error)?;
            if starts_layer && first_square.layer().is_some() {
                writeln!(f, "{}layer {}", self.indent, self.layer_label(first_square))?;
            }
            if starts_layer && labels_above {
                self.write_file_labels(f, &widths, files)?;
                f.write_char('\n')?;
            }
            self.write_rank(f, &widths, rank, first_square)?;

            // One slash parts the ranks of a layer. More end the layer, and none ends the board.
            let slashes = board.separator(rank);
            let ends_layer = slashes != 1;
            if ends_layer && !labels_above {
                f.write_char('\n')?;
                self.write_file_labels(f, &widths, files)?;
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

/// The widths, in characters, that make the letters of the pieces line up.
struct ColumnWidths {
    rank_label: usize,
    /// The room in each square before the letter.
    prefix: usize,
    /// The room in each square after the letter.
    suffix: usize,
}

impl ColumnWidths {
    fn make_room_for(&mut self, occupant: Occupant) {
        self.prefix = self.prefix.max(occupant.prefix_width());
        self.suffix = self.suffix.max(occupant.suffix_width());
    }
}

impl LabelledBoard<'_> {
    fn naming(&self) -> SquareNaming {
        self.shown.game().map_or(SquareNaming::Cell, |game| game.naming)
    }

    fn uses_usi(&self) -> bool {
        self.naming() == SquareNaming::Usi
    }

    fn column_widths(&self, files: usize) -> ColumnWidths {
        let board = self.shown.board();
        let usi = self.uses_usi();
        // USI names a rank with one letter, and the others with its number.
        let ranks_after_first = board.rank_count().min(MOST_NAMED_RANKS) - 1;
        let highest_rank = usize::from(self.naming().first_rank()) + ranks_after_first;
        let rank_label = if usi { 1 } else { highest_rank.max(1).ilog10() as usize + 1 };
        let has_long_file_labels = files > if usi { ONE_DIGIT_FILES } else { ONE_LETTER_FILES };
        let mut widths =
            ColumnWidths { rank_label, prefix: usize::from(has_long_file_labels), suffix: 0 };
        // There is room for every kind of the game, so that any two of its boards line up.
        if let Some(game) = self.shown.game() {
            for kind in game.kinds {
                widths.make_room_for(Occupant(Some(kind.written_alone())));
            }
        }
        for (index, _) in board.pieces() {
            widths.make_room_for(self.shown.occupant(index));
        }
        widths
    }

    fn write_rank(
        &self,
        f: &mut Formatter<'_>,
        widths: &ColumnWidths,
        rank: usize,
        first_square: Coordinate,
    ) -> fmt::Result {
        let board = self.shown.board();
        let label = self.rank_label(first_square);
        write!(f, "{}{label:>width$} ", self.indent, width = widths.rank_label)?;
        let marked = self.marked.and_then(|square| board.index_of(square));
        // The spaces after a square are written with the next one, so that no line ends in spaces.
        let mut pending_spaces = 1;
        for index in board.rank(rank) {
            let occupant = self.shown.occupant(index);
            let spaces = pending_spaces + widths.prefix - occupant.prefix_width();
            pending_spaces = 1 + widths.suffix - occupant.suffix_width();
            if marked == Some(index) {
                // Each bracket takes the place of a space, so that the columns do not shift.
                write!(f, "{:width$}[{occupant}]", "", width = spaces - 1)?;
                pending_spaces -= 1;
            } else {
                write!(f, "{:spaces$}{occupant}", "")?;
            }
        }
        Ok(())
    }

    fn write_file_labels(
        &self,
        f: &mut Formatter<'_>,
        widths: &ColumnWidths,
        files: usize,
    ) -> fmt::Result {
        write!(f, "{}{:width$}", self.indent, "", width = widths.rank_label + 1)?;
        for file in 0..files {
            let label = self.file_label(Coordinate::flat(file as u8, 0));
            // A label ends in the column of the letters. From the label before, that is the
            // previous square's suffix, a space, this square's prefix, and the letter.
            let previous_suffix = if file == 0 { 0 } else { widths.suffix };
            let width = previous_suffix + 1 + widths.prefix + 1;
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

    fn layer_label(&self, square: Coordinate) -> SquareLabel {
        self.part_of_name(square, char::is_ascii_uppercase)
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
