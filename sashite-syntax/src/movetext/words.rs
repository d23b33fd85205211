//! The words of movetext that are not moves: results and annotations.

use crate::token::Side;

/// What a result says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Win(Side),
    /// Neither won.
    Draw,
    /// `*`, or any other ending that names neither a winner nor a draw.
    Unstated,
}

/// The result of a game that both players lose. It looks like castling, so it is read as a result
/// only where the game's tag has announced it.
pub const DOUBLE_FORFEIT: &str = "0-0";

/// The one list of chess's results.
pub fn chess_result(word: &[u8]) -> Option<Outcome> {
    // Editors turn a hyphen into an en dash, which is the second form of each pair.
    match str::from_utf8(word).ok()? {
        "1-0" | "1–0" => Some(Outcome::Win(Side::First)),
        "0-1" | "0–1" => Some(Outcome::Win(Side::Second)),
        "1/2-1/2" | "1/2–1/2" | "½-½" | "½–½" | "1/2" | "½" => Some(Outcome::Draw),
        "*" => Some(Outcome::Unstated),
        _ => None,
    }
}

/// The words with which USI and the programs that speak it end a game of shogi. Each speaks of
/// `mover`, whose turn it is.
pub(crate) const fn shogi_ending(word: &[u8], mover: Side) -> Option<Outcome> {
    match word {
        b"win" | b"rep_win" => Some(Outcome::Win(mover)),
        b"resign" | b"lose" | b"rep_lose" | b"timeout" | b"time_up" | b"illegal_move" => {
            Some(Outcome::Win(mover.flip()))
        }
        b"draw" | b"rep_draw" | b"sennichite" | b"max_moves" => Some(Outcome::Draw),
        b"rep_sup" | b"rep_inf" | b"break" => Some(Outcome::Unstated),
        _ => None,
    }
}

pub(crate) const fn is_shogi_ending(word: &[u8]) -> bool {
    shogi_ending(word, Side::First).is_some()
}

/// The signs that judge a position, and `N` for a novelty and `D` for a diagram.
pub(crate) fn is_annotation(word: &[u8]) -> bool {
    const ANNOTATIONS: [&str; 16] = [
        "+-", "-+", "+/-", "-/+", "+=", "=+", "+/=", "=/+", "=", "±", "∓", "⩲", "⩱", "∞", "N", "D",
    ];
    ANNOTATIONS.iter().any(|annotation| annotation.as_bytes() == word)
}
