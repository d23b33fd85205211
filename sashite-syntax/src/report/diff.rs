//! What differs between two positions.

use core::fmt::{self, Display, Formatter};

use super::shown::Shown;
use crate::board::BoardView;
use crate::feen::write_placement;

/// One line for each square and each fact that differs, from the first position to the second.
#[derive(Clone, Copy)]
pub struct Diff<'a>(pub Shown<'a>, pub Shown<'a>);

impl Display for Diff<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(old, new) = self;
        let mut lines = DiffLines { f, separator: "" };
        if old.board().has_outline_of(new.board()) {
            self.write_changed_squares(&mut lines)?;
        } else {
            // The squares of boards with different outlines cannot be paired.
            let before = PlacementText(old.board());
            let after = PlacementText(new.board());
            lines.write(format_args!("board: {before} -> {after}"))?;
        }
        for fact in old.possible_facts() {
            if !old.agrees(new, fact) {
                lines.write(format_args!("{fact}: {} -> {}", old.value(fact), new.value(fact)))?;
            }
        }
        Ok(())
    }
}

impl Diff<'_> {
    fn write_changed_squares(&self, lines: &mut DiffLines<'_, '_>) -> fmt::Result {
        let Self(old, new) = self;
        for index in 0..old.board().square_count() {
            let before = old.occupant(index);
            let after = new.occupant(index);
            if before == after {
                continue;
            }
            if let Some(square) = old.board().coordinate_of(index) {
                let name = old.square_name(square);
                lines.write(format_args!("{name}: {before:#} -> {after:#}"))?;
            } else {
                lines.write(format_args!("square {index}: {before:#} -> {after:#}"))?;
            }
        }
        Ok(())
    }
}

/// Writes lines with a line break between them, and none after the last.
struct DiffLines<'a, 'f> {
    f: &'a mut Formatter<'f>,
    /// What to write before the next line.
    separator: &'static str,
}

impl DiffLines<'_, '_> {
    fn write(&mut self, line: fmt::Arguments<'_>) -> fmt::Result {
        write!(self.f, "{}{line}", self.separator)?;
        self.separator = "\n";
        Ok(())
    }
}

/// Displays a board as FEEN writes it.
struct PlacementText<'a>(BoardView<'a>);

impl Display for PlacementText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_placement(f, self.0)
    }
}
