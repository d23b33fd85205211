//! Counts each distinct pair of a position and a move played from it, for the option `plies`.

use std::collections::HashMap;

use sashite_syntax::layout::{ExtraFields, OwnedPosition};
use sashite_syntax::notation::moves::Played;
use sashite_syntax::play::EngineMove;

use crate::heap::Heap;

/// A position and a move from it, with the line and the counters of its first appearance.
pub(crate) struct Ply {
    pub(crate) position: OwnedPosition<Heap>,
    pub(crate) extras: ExtraFields,
    pub(crate) line: usize,
    pub(crate) played: EngineMove,
    /// How many times the move was played from the position.
    pub(crate) count: usize,
}

/// The distinct plies of a file.
#[derive(Default)]
pub(crate) struct Plies {
    /// In the order of their first appearance.
    pub(crate) all: Vec<Ply>,
    /// The index in `all` for a position's hash and a move. The key holds a hash so that looking
    /// a ply up needs no copy of its position.
    indices: HashMap<(u64, EngineMove), usize>,
}

impl Plies {
    /// Counts a move on `line`, and returns whether it is a new ply.
    pub(crate) fn add(&mut self, played: Played<'_>, line: usize) -> bool {
        let position = played.before.get().position();
        let mut hash = position.hash();
        loop {
            let index = *self.indices.entry((hash, played.text)).or_insert(self.all.len());
            match self.all.get_mut(index) {
                // The key was free, and points at the ply that is pushed below.
                None => break,
                Some(ply) if ply.position.view().order(&position).is_eq() => {
                    ply.count += 1;
                    return false;
                }
                // Linear probing: another position has this hash, so try the next number.
                Some(_) => hash = hash.wrapping_add(1),
            }
        }
        self.all.push(Ply {
            position: OwnedPosition::copy_of(position),
            extras: played.before.extras,
            line,
            played: played.text,
            count: 1,
        });
        true
    }
}
