//! Counts each distinct pair of a position and a move played from it, for the option `plies`.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use sashite_syntax::board::{BoardView, OwnedPosition, PositionView};
use sashite_syntax::game::{CommonFields, GameView};
use sashite_syntax::movetext::Outcome;
use sashite_syntax::rules::{EngineMove, without_idle_en_passant};

use super::notes::Notes;
use crate::heap::Heap;

/// A position and a move from it, with the line and the counters of its first appearance.
pub(crate) struct Ply {
    pub(crate) position: OwnedPosition<Heap>,
    pub(crate) common: CommonFields,
    pub(crate) line: usize,
    /// The board that it is filed under, if that is not the one of `position`.
    filed_board: Option<Vec<u8>>,
    pub(crate) played: EngineMove,
    /// False while it has only led to the position of an `sm`.
    pub(crate) is_counted: bool,
    /// How many times the move was played from the position.
    pub(crate) count: u64,
    /// How many of those times its player went on to win, to draw and to lose.
    wins: u64,
    draws: u64,
    losses: u64,
}

impl Ply {
    /// Two for each game that its player won, and one for each draw.
    pub(crate) const fn half_points(&self) -> u64 {
        self.wins.saturating_mul(2).saturating_add(self.draws)
    }

    /// The operations of its entry.
    pub(crate) fn notes(&self, with_results: bool) -> Notes<'static> {
        let mut notes = Notes::default();
        notes.add_move(self.played);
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

/// One move of one game.
#[derive(Clone, Copy)]
pub(crate) struct GamePly {
    pub(crate) ply: PlyIndex,
    /// The game's result says nothing about a move in a variation.
    pub(crate) main_line: bool,
}

/// The distinct plies of a file.
#[derive(Default)]
pub(crate) struct Plies {
    /// In the order of their first appearance.
    pub(crate) all: Vec<Ply>,
    /// Whether an en passant square that no legal move uses makes another position, as it does in a
    /// Polyglot book.
    pub(crate) keeps_idle_en_passant: bool,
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
    /// The ply of a move on `line`. A new one has not been counted yet.
    pub(crate) fn find_or_add(
        &mut self,
        before: &GameView<'_>,
        played: EngineMove,
        line: usize,
    ) -> PlyIndex {
        let may_be_unmarked = before.common.en_passant.is_some() && !self.keeps_idle_en_passant;
        let unmarked =
            if may_be_unmarked { without_idle_en_passant(&before.position) } else { None };
        let filed_board = unmarked.map(Vec::from);
        let position = filed(before.position, filed_board.as_deref());
        let mut hash = position.hash() ^ played.spread();
        loop {
            let index = *self.indices.entry(hash).or_insert(self.all.len());
            match self.all.get(index) {
                // The key was free, and points at the ply that is pushed below.
                None => break,
                Some(ply)
                    if ply.played == played
                        && filed(ply.position.view(), ply.filed_board.as_deref())
                            .order(&position)
                            .is_eq() =>
                {
                    return PlyIndex(index);
                }
                // Linear probing: another ply has this hash, so try the next number.
                Some(_) => hash = hash.wrapping_add(1),
            }
        }
        self.all.push(Ply {
            position: OwnedPosition::copy_of(before.position),
            common: before.common,
            line,
            filed_board,
            played,
            is_counted: false,
            count: 0,
            wins: 0,
            draws: 0,
            losses: 0,
        });
        PlyIndex(self.all.len() - 1)
    }

    /// Counts the `plies` of a game that was played `times` times, with this `outcome`.
    pub(crate) fn count(&mut self, plies: &[GamePly], times: u64, outcome: Outcome) {
        self.has_results |= outcome != Outcome::Unstated;
        for &GamePly { ply: PlyIndex(index), main_line } in plies {
            let ply = &mut self.all[index];
            ply.is_counted = true;
            ply.count = ply.count.saturating_add(times);
            let tally = match outcome {
                _ if !main_line => continue,
                Outcome::Unstated => continue,
                Outcome::Win(winner) if winner == ply.position.styles.turn() => &mut ply.wins,
                Outcome::Win(_) => &mut ply.losses,
                Outcome::Draw => &mut ply.draws,
            };
            *tally = tally.saturating_add(times);
        }
    }
}

/// `position` as a book files it, which is with `filed_board` if there is one.
const fn filed<'a>(position: PositionView<'a>, filed_board: Option<&'a [u8]>) -> PositionView<'a> {
    match filed_board {
        Some(board) => PositionView { board: BoardView(board), ..position },
        None => position,
    }
}
