//! What differs between two positions.

use core::fmt::{self, Display, Formatter};
use core::mem;

use super::shown::Shown;
use crate::feen::write_placement;
use crate::text::display_with;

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
