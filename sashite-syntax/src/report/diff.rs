//! What differs between two positions.

use core::fmt::{self, Display, Formatter};

use super::subject::Subject;
use crate::layout::BoardView;
use crate::notation::feen;

/// One line for each square and each fact that differs, from the first position to the second.
#[derive(Clone, Copy)]
pub struct Diff<'a>(pub Subject<'a>, pub Subject<'a>);

impl Display for Diff<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (Self(old, new), mut joint) = (self, "");
        let mut line = |f: &mut Formatter<'_>, text: fmt::Arguments<'_>| {
            write!(f, "{}{text}", core::mem::replace(&mut joint, "\n"))
        };
        if old.board().has_outline_of(new.board()) {
            for index in 0..old.board().square_count() {
                let (before, after) = (old.shown(index), new.shown(index));
                if before == after {
                    continue;
                }
                match old.board().coordinate_of(index) {
                    Some(square) => {
                        line(f, format_args!("{}: {before:#} -> {after:#}", old.name(square)))
                    }
                    None => line(f, format_args!("square {index}: {before:#} -> {after:#}")),
                }?;
            }
        } else {
            line(f, format_args!("board: {} -> {}", Text(old.board()), Text(new.board())))?;
        }
        for fact in old.possible_facts().filter(|&fact| !old.agrees(new, fact)) {
            line(f, format_args!("{fact}: {} -> {}", old.value(fact), new.value(fact)))?;
        }
        Ok(())
    }
}

struct Text<'a>(BoardView<'a>);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        feen::write_placement(f, self.0)
    }
}
