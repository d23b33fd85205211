//! What is kept of the moves in a file: each game's main line, or each distinct ply.

use std::collections::HashMap;

use sashite_syntax::layout::{ExtraFields, OwnedPosition, SmallPositionBuf};
use sashite_syntax::notation::moves::Played;
use sashite_syntax::play::EngineMove;

use crate::heap::Heap;
use crate::notes::Notes;

/// The moves that lead to an entry, and the position that they start from.
#[derive(Default)]
pub(crate) struct MainLine {
    start: Option<SmallPositionBuf>,
    moves: String,
}

impl MainLine {
    pub(crate) fn add(&mut self, played: Played<'_>) {
        if !played.main_line {
            return;
        } else if self.start.is_none() {
            self.start = Some(*played.before);
        } else {
            self.moves.push(' ');
        }
        self.moves += played.text.as_str();
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.start.is_none()
    }

    /// Adds `moves`, and `start` if that is not the usual position.
    pub(crate) fn describe(&self, usual: &SmallPositionBuf, notes: &mut Notes<'_>) {
        notes.add("moves", &self.moves);
        let Some(start) = self.start.as_ref().map(SmallPositionBuf::get) else { return };
        if start.position().order(&usual.get().position()).is_ne() || start.extras != usual.extras {
            notes.add("start", &start.view().to_string());
        }
    }
}

/// A position and a move from it, with the line and the counters that it first had.
pub(crate) struct Ply {
    pub(crate) position: OwnedPosition<Heap>,
    pub(crate) extras: ExtraFields,
    pub(crate) line: usize,
    pub(crate) played: EngineMove,
    pub(crate) count: usize,
}

#[derive(Default)]
pub(crate) struct Plies {
    /// In the order of their first appearance.
    pub(crate) all: Vec<Ply>,
    /// By the hash of the position, or the next free number where two positions share one.
    places: HashMap<(u64, EngineMove), usize>,
}

impl Plies {
    /// Counts a move, and returns whether it is a new one.
    pub(crate) fn add(
        &mut self,
        Played { before, text: played, .. }: Played<'_>,
        line: usize,
    ) -> bool {
        let position = before.get().position();
        let mut hash = position.hash();
        loop {
            let place = *self.places.entry((hash, played)).or_insert(self.all.len());
            match self.all.get_mut(place) {
                None => break,
                Some(ply) if ply.position.view().order(&position).is_eq() => {
                    ply.count += 1;
                    return false;
                }
                Some(_) => hash = hash.wrapping_add(1),
            }
        }
        self.all.push(Ply {
            position: OwnedPosition::copy_of(position),
            extras: before.extras,
            line,
            played,
            count: 1,
        });
        true
    }
}
