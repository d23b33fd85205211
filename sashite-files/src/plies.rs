//! Counts each distinct pair of a position and a move played from it, for the option `plies`.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use sashite_syntax::layout::{ExtraFields, OwnedPosition};
use sashite_syntax::notation::moves::{Outcome, Played};
use sashite_syntax::play::EngineMove;

use crate::heap::Heap;
use crate::notes::Notes;

/// A position and a move from it, with the line and the counters of its first appearance.
pub(crate) struct Ply {
    pub(crate) position: OwnedPosition<Heap>,
    pub(crate) extras: ExtraFields,
    pub(crate) line: usize,
    played: EngineMove,
    /// How many times the move was played from the position.
    pub(crate) count: usize,
    /// How many of those times its player went on to win, to draw and to lose.
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Ply {
    /// The operations of its entry.
    pub(crate) fn notes(&self, with_results: bool) -> Notes<'static> {
        let mut notes = Notes::default();
        notes.add("sm", self.played.as_str());
        notes.add("count", &self.count.to_string());
        if with_results {
            notes.add("wins", &self.wins.to_string());
            notes.add("draws", &self.draws.to_string());
            notes.add("losses", &self.losses.to_string());
        }
        notes
    }
}

/// The place of a ply in [`Plies::all`].
#[derive(Clone, Copy)]
pub(crate) struct PlyIndex(usize);

/// The distinct plies of a file.
#[derive(Default)]
pub(crate) struct Plies {
    /// In the order of their first appearance.
    pub(crate) all: Vec<Ply>,
    /// Whether any game has had a winner or been drawn.
    pub(crate) has_results: bool,
    /// The index in `all` for a hash of a position and a move. The key is a hash so that looking a
    /// ply up needs no copy of its position.
    indices: HashMap<u64, usize, BuildHasherDefault<KeepHash>>,
}

/// A hasher for keys that are hashes already. The usual one is slow when unoptimised, as macros are.
#[derive(Default)]
struct KeepHash(u64);

impl Hasher for KeepHash {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = self.0.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Plies {
    /// Counts a move on `line`.
    pub(crate) fn add(&mut self, played: Played<'_>, line: usize) -> PlyIndex {
        let position = played.before.get().position();
        let mut hash = position.hash() ^ played.text.hash();
        loop {
            let index = *self.indices.entry(hash).or_insert(self.all.len());
            match self.all.get_mut(index) {
                // The key was free, and points at the ply that is pushed below.
                None => break,
                Some(ply)
                    if ply.played == played.text
                        && ply.position.view().order(&position).is_eq() =>
                {
                    ply.count += 1;
                    return PlyIndex(index);
                }
                // Linear probing: another ply has this hash, so try the next number.
                Some(_) => hash = hash.wrapping_add(1),
            }
        }
        self.all.push(Ply {
            position: OwnedPosition::copy_of(position),
            extras: played.before.extras,
            line,
            played: played.text,
            count: 1,
            wins: 0,
            draws: 0,
            losses: 0,
        });
        PlyIndex(self.all.len() - 1)
    }

    /// Counts a ply whose place is known already.
    pub(crate) fn count_again(&mut self, PlyIndex(index): PlyIndex) {
        self.all[index].count += 1;
    }

    /// Credits each ply of a game's `main_line` with its `outcome`.
    pub(crate) fn add_result(&mut self, main_line: &[PlyIndex], outcome: Outcome) {
        self.has_results |= outcome != Outcome::Unstated;
        for &PlyIndex(index) in main_line {
            let ply = &mut self.all[index];
            match outcome {
                Outcome::Win(winner) if winner == ply.position.styles.turn() => ply.wins += 1,
                Outcome::Win(_) => ply.losses += 1,
                Outcome::Draw => ply.draws += 1,
                Outcome::Unstated => {}
            }
        }
    }
}
