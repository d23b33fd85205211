//! A board with its files and ranks named, and under it the rest of the position.

use core::fmt::{self, Display, Formatter, Write};

use super::grid;
use super::subject::{Shown, Subject};
use crate::value::{self, Coordinate, StackText};

/// The labelled board of a position.
#[derive(Clone, Copy)]
pub struct Diagram<'a>(pub Subject<'a>);

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Labelled { subject: self.0, marked: None, indent: "" })?;
        self.0.facts().try_for_each(|fact| write!(f, "\n{fact}: {}", self.0.value(fact)))
    }
}

/// Fewer ranks are as easy to read in their text, so `{:#?}` leaves them on one line.
const FEWEST_RANKS: usize = 4;

/// Writes `Name("text")`, and for `{:#?}` the labelled board under it.
pub fn debug(
    f: &mut Formatter<'_>,
    name: &str,
    text: &dyn Display,
    subject: Subject<'_>,
) -> fmt::Result {
    value::debug(f, name, text)?;
    if f.alternate() && subject.board().rank_count() >= FEWEST_RANKS {
        write!(f, "\n{}", Diagram(subject))?;
    }
    Ok(())
}

/// The board alone, with brackets around one square.
pub(super) struct Labelled<'a> {
    pub(super) subject: Subject<'a>,
    pub(super) marked: Option<Coordinate>,
    pub(super) indent: &'static str,
}

impl Display for Labelled<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let board = self.subject.board();
        let named = |rank: usize| {
            board.rank(rank).last().is_some_and(|last| board.coordinate_of(last).is_some())
        };
        if !board.ranks().all(|rank| named(rank.index)) {
            return grid::board(f, board);
        }
        let files = board.ranks().map(|rank| rank.width).max().unwrap_or(0);
        let columns = self.columns(files);
        let (usi, mut starts_layer) = (self.uses_usi(), true);
        for rank in 0..board.rank_count() {
            let first = board.coordinate_of(board.rank(rank).start).ok_or(fmt::Error)?;
            if starts_layer && first.layer().is_some() {
                writeln!(f, "{}layer {}", self.indent, self.part(first, char::is_ascii_uppercase))?;
            }
            if starts_layer && usi {
                self.file_labels(f, &columns, files)?;
                f.write_char('\n')?;
            }
            self.rank(f, &columns, rank, first)?;
            starts_layer = board.separator(rank) != 1;
            if starts_layer && !usi {
                f.write_char('\n')?;
                self.file_labels(f, &columns, files)?;
            }
            (0..board.separator(rank).min(2)).try_for_each(|_| f.write_char('\n'))?;
        }
        Ok(())
    }
}

/// The room for a rank's label, and in each square for what precedes and follows the letter.
struct Columns {
    label: usize,
    before: usize,
    after: usize,
}

impl Labelled<'_> {
    fn uses_usi(&self) -> bool {
        self.subject.game().is_some_and(|game| game.uses_usi())
    }

    fn columns(&self, files: usize) -> Columns {
        let (board, usi) = (self.subject.board(), self.uses_usi());
        let label = if usi { 1 } else { board.rank_count().min(256).ilog10() as usize + 1 };
        let long_labels = files > if usi { 9 } else { 26 };
        // A game's columns do not depend on the position, so that two of its boards line up.
        let mut columns = Columns { label, before: usize::from(long_labels), after: 0 };
        let mut widen = |shown: Shown| {
            let (before, after) = shown.margins();
            (columns.before, columns.after) =
                (columns.before.max(before), columns.after.max(after));
        };
        self.subject
            .game()
            .iter()
            .flat_map(|game| game.kinds)
            .for_each(|kind| widen(Shown(Some(kind.spellings[0]))));
        board.pieces().for_each(|(index, _)| widen(self.subject.shown(index)));
        columns
    }

    fn rank(
        &self,
        f: &mut Formatter<'_>,
        columns: &Columns,
        rank: usize,
        first: Coordinate,
    ) -> fmt::Result {
        let board = self.subject.board();
        let usi = self.uses_usi();
        let label =
            self.part(first, if usi { char::is_ascii_lowercase } else { char::is_ascii_digit });
        write!(f, "{}{label:>width$} ", self.indent, width = columns.label)?;
        // Spaces are owed until the next square, so that no line ends in them.
        let (marked, mut owed) = (self.marked.and_then(|square| board.index_of(square)), 1);
        for index in board.rank(rank) {
            let shown = self.subject.shown(index);
            let (before, after) = shown.margins();
            let (spaces, bracket) = (owed + columns.before - before, marked == Some(index));
            match bracket {
                true => write!(f, "{:1$}[{shown}]", "", spaces - 1),
                false => write!(f, "{:spaces$}{shown}", ""),
            }?;
            owed = 1 + columns.after - after - usize::from(bracket);
        }
        Ok(())
    }

    fn file_labels(&self, f: &mut Formatter<'_>, columns: &Columns, files: usize) -> fmt::Result {
        let usi = self.uses_usi();
        write!(f, "{}{:width$}", self.indent, "", width = columns.label + 1)?;
        (0..files).try_for_each(|file| {
            let label = self.part(
                Coordinate::flat(file as u8, 0),
                if usi { char::is_ascii_digit } else { char::is_ascii_lowercase },
            );
            write!(f, "{label:>0$}", 2 + columns.before + if file == 0 { 0 } else { columns.after })
        })
    }

    /// The characters of a square's name that `wanted` picks: its file, rank or layer.
    fn part(&self, square: Coordinate, wanted: fn(&char) -> bool) -> StackText<8> {
        let (name, mut part) = (self.subject.name(square), StackText::new());
        name.as_str().chars().filter(wanted).for_each(|character| _ = part.write_char(character));
        part
    }
}
