//! Random games of chess, which cozy-chess plays and spells.

use cozy_chess::util::{display_san_move, display_uci_move};
use cozy_chess::{Board, Move};
use fastrand::Rng;

/// One move of a game, and the board that it is played on.
#[derive(Clone)]
pub(crate) struct Turn {
    pub(crate) before: Board,
    pub(crate) played: Move,
}

impl Turn {
    pub(crate) fn san(&self) -> String {
        display_san_move(&self.before, self.played).to_string()
    }

    pub(crate) fn uci(&self) -> String {
        display_uci_move(&self.before, self.played).to_string()
    }

    pub(crate) fn after(&self) -> Board {
        let mut board = self.before.clone();
        board.play(self.played);
        board
    }
}

/// Up to `plies` moves from `start`, each among the first `choices` legal ones. With few choices,
/// games share their first moves and transpose.
pub(crate) fn play(start: &Board, plies: usize, choices: usize, random: &mut Rng) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    while turns.len() < plies {
        let before = turns.last().map_or_else(|| start.clone(), Turn::after);
        let mut legal = Vec::new();
        before.generate_moves(|moves| {
            legal.extend(moves);
            false
        });
        // Knights come first, since their moves can be taken back and so repeat positions.
        legal.sort_by_key(|found| before.piece_on(found.from) != Some(cozy_chess::Piece::Knight));
        legal.truncate(choices);
        let Some(played) = random.choice(legal) else { break };
        turns.push(Turn { before, played });
    }
    turns
}

/// The moves in SAN, with a number before each of White's.
pub(crate) fn numbered(turns: &[Turn]) -> String {
    let word = |turn: &Turn| match turn.before.side_to_move() {
        cozy_chess::Color::White => format!("{}. {}", turn.before.fullmove_number(), turn.san()),
        cozy_chess::Color::Black => turn.san(),
    };
    turns.iter().map(word).collect::<Vec<_>>().join(" ")
}
