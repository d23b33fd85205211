//! Whether one move of chess can have opened a line to a king.
//!
//! Searching every direction from a king is the dearest part of a move. But a king that was not
//! attacked can become so only through a square that the move has changed, so those are enough.

use super::table::{CHESS_ATTACKS, SIZE, SQUARE_COUNT};
use crate::rules::reach::{DIRECTIONS, LINES};
use crate::token::Side;

/// What is known about the king of the side to move.
#[derive(Clone, Copy)]
pub(crate) enum KingSafety {
    NotInCheck,
    MayBeInCheck,
}

/// For two squares, the index in `DIRECTIONS` of the line or the jump from the first to the second.
static DIRECTION_BETWEEN: [[u8; SQUARE_COUNT]; SQUARE_COUNT] = directions_between();

/// The entry for two squares that no line and no jump joins.
const NO_DIRECTION: u8 = u8::MAX;

const fn directions_between() -> [[u8; SQUARE_COUNT]; SQUARE_COUNT] {
    let mut table = [[NO_DIRECTION; SQUARE_COUNT]; SQUARE_COUNT];
    let mut from = 0;
    while from < SQUARE_COUNT {
        let mut direction = 0;
        while direction < DIRECTIONS.len() {
            let [files, rows] = DIRECTIONS[direction];
            let mut file = (from % SIZE) as i8 + files;
            let mut row = (from / SIZE) as i8 + rows;
            while let (0..8, 0..8) = (file, row) {
                table[from][row as usize * SIZE + file as usize] = direction as u8;
                if direction >= LINES {
                    break;
                }
                file += files;
                row += rows;
            }
            direction += 1;
        }
        from += 1;
    }
    table
}

/// Whether the king of `side` is attacked from the direction of any of the `changed` squares.
pub(crate) fn is_attacked_through(squares: &[u8], side: Side, mut changed: &[usize]) -> bool {
    let Some(king) = CHESS_ATTACKS.king(squares, side) else { return false };
    while let [square, others @ ..] = changed {
        let direction = DIRECTION_BETWEEN[king][*square];
        if direction != NO_DIRECTION
            && CHESS_ATTACKS
                .attacker_along(squares, king, side.flip(), direction as usize)
                .is_some()
        {
            return true;
        }
        changed = others;
    }
    false
}
