//! Finds the doubts in a move's signs, in a result, and in a `;` comment that holds what was meant to
//! be read, as in `e2e4;e7e5`. `Numbering` finds those in move numbers.

use super::error::Doubt;
use super::tokens::{MoveToken, Outcome, Tokens};
use super::word_kind::WordKind;
use crate::game::PositionBuf;
use crate::rules::{is_in_check, is_mated};
use crate::text::TextKind;
use crate::token::Coordinate;

/// The first sign of `word` that is not true, such as the `x` of `Nxf3` where f3 was empty.
/// `quiet_target` is where the move went if it took nothing. A sign that is left out claims
/// nothing, and no sign plays a part in finding the move.
pub(crate) fn false_sign(
    word: &[u8],
    quiet_target: Option<Coordinate>,
    after: &PositionBuf,
) -> Option<Doubt> {
    match quiet_target {
        Some(target) if word.contains(&b'x') => Some(Doubt::Capture(target)),
        _ if word.contains(&b'#') && !is_mated(after) => Some(Doubt::Mate),
        _ if word.contains(&b'+') && !is_in_check(after) => Some(Doubt::Check),
        _ => None,
    }
}

/// What is false about a result. Only a mate decides a game: any other position can be given up,
/// lost on time or agreed drawn.
pub(crate) fn false_result(outcome: Outcome, last: &PositionBuf) -> Option<Doubt> {
    let loser = last.game.player(last.turn());
    let claim = match outcome {
        Outcome::Win(winner) if winner == last.turn() => Doubt::MatedPlayerWins(loser),
        Outcome::Draw => Doubt::MateIsDraw(loser),
        Outcome::Win(_) | Outcome::Unstated => return None,
    };
    is_mated(last).then_some(claim)
}

/// The doubt about the `;` comment that `tokens` has just read.
pub(crate) fn in_comment(tokens: &Tokens<'_>) -> Option<Doubt> {
    if holds_moves(tokens.inside_comment()) {
        return Some(Doubt::MovesInComment);
    }
    holds_count(tokens).then_some(Doubt::CountInComment)
}

/// Whether `comment` starts with a move or a move number. EPD names its comments like a pawn's
/// moves, so the `c1` of `c1 "a note"` is none.
fn holds_moves(mut comment: Tokens<'_>) -> bool {
    match WordKind::of_next(&mut comment) {
        Some(WordKind::Number) => true,
        Some(WordKind::Move) => !comment.cursor.rest().trim_ascii_start().starts_with(b"\""),
        // PGN lets a number go without its dot, as in `2 Nf3`.
        Some(WordKind::Other) if comment.text().iter().all(u8::is_ascii_digit) => {
            WordKind::of_next(&mut comment) == Some(WordKind::Move)
        }
        _ => false,
    }
}

/// Whether the comment is `count 500`, which on a line of its own would weigh the game.
fn holds_count(tokens: &Tokens<'_>) -> bool {
    let mut comment = tokens.inside_comment();
    tokens.cursor.text_kind == TextKind::Pgn
        && comment.next() == MoveToken::Word
        && comment.text().eq_ignore_ascii_case(b"count")
        && matches!(comment.next(), MoveToken::Number(_))
        && matches!(comment.next(), MoveToken::End | MoveToken::LineComment)
}
