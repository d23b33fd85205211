//! Where each piece can go, whatever that does to its general.

use std::iter::successors;

use crate::{Kind, Piece, Position, Side, Square};

/// So many files to Red's right, and so many ranks toward Black.
type Step = [i8; 2];

const LINES: [Step; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const DIAGONALS: [Step; 4] = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
const HORSE_LEAPS: [Step; 8] =
    [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
const ELEPHANT_LEAPS: [Step; 4] = [[2, 2], [2, -2], [-2, -2], [-2, 2]];

impl Position {
    /// The squares that `piece` can move to or capture on.
    pub(crate) fn reach(&self, from: Square, Piece { side, kind }: Piece) -> Vec<Square> {
        let forward = if side == Side::First { 1 } else { -1 };
        let mut squares = match kind {
            Kind::General => steps(from, &LINES),
            Kind::Advisor => steps(from, &DIAGONALS),
            Kind::Soldier => steps(from, &[[0, forward], [-1, 0], [1, 0]]),
            Kind::Elephant => self.leaps(from, &ELEPHANT_LEAPS),
            Kind::Horse => self.leaps(from, &HORSE_LEAPS),
            Kind::Chariot => self.slides(from, 0),
            Kind::Cannon => self.slides(from, 1),
        };
        // The declared zones are the palace and the river. They also keep a soldier on its file
        // until it has crossed.
        squares.retain(|&to| kind.may_stand_on(side, to));
        squares.retain(|&to| self.get(to).is_none_or(|target| target.side != side));
        squares
    }

    /// A piece on the first square of the way blocks a leap. Halving the leap gives that square.
    fn leaps(&self, from: Square, leaps: &[Step]) -> Vec<Square> {
        let is_open = |leap: &&Step| {
            from.offset(leap.map(|part| part / 2)).is_some_and(|first| self.get(first).is_none())
        };
        leaps.iter().filter(is_open).filter_map(|&leap| from.offset(leap)).collect()
    }

    /// On each line, the empty squares before any piece, and the piece behind `screens` others.
    fn slides(&self, from: Square, screens: usize) -> Vec<Square> {
        let is_empty = |square: &Square| self.get(*square).is_none();
        let mut squares = Vec::new();
        for step in LINES {
            let line = successors(from.offset(step), |square| square.offset(step));
            squares.extend(line.clone().take_while(is_empty));
            squares.extend(line.filter(|square| !is_empty(square)).nth(screens));
        }
        squares
    }
}

fn steps(from: Square, steps: &[Step]) -> Vec<Square> {
    steps.iter().filter_map(|&step| from.offset(step)).collect()
}
