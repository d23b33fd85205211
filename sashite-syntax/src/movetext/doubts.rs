//! Finds the doubts in a move's signs, in a result, and in a `;` comment that holds what was meant to
//! be read, as in `e2e4;e7e5`. `Numbering` finds those in move numbers.

use super::error::Doubt;
use super::line_of_play::LineOfPlay;
use super::tokens::{MoveToken, Tokens};
use super::words::Outcome;
use crate::game::PositionBuf;
use crate::rules::{Signs, is_chess_move, is_in_check, is_mated, play_chess};
use crate::text::Source;
use crate::token::{Coordinate, Side};

/// The first sign of `word` that is not true, such as the `x` of `Nxf3` where f3 was empty.
/// `quiet_target` is where the move went if it took nothing. A sign that is left out claims
/// nothing.
pub(crate) fn false_sign(
    word: &[u8],
    quiet_target: Option<Coordinate>,
    after: &PositionBuf,
) -> Option<Doubt> {
    let signs = Signs::of(word);
    match quiet_target {
        Some(target) if signs.capture => Some(Doubt::Capture(target)),
        _ if signs.mate && !is_mated(after) => Some(Doubt::Mate),
        _ if signs.check && !is_in_check(after) => Some(Doubt::Check),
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

/// The doubt about the `;` comment that `tokens` has just read among the moves of `line`.
pub(crate) fn comment_among_moves(tokens: &Tokens<'_>, line: &LineOfPlay) -> Option<Doubt> {
    if !line.is_cut() && goes_on_with(line, tokens.inside_comment()) {
        return Some(Doubt::MovesInComment);
    }
    holds_count(tokens).then_some(Doubt::CountInComment)
}

/// The doubt about the `;` comment that `tokens` has just read where no game is being played.
pub(crate) fn comment_between_games(tokens: &Tokens<'_>) -> Option<Doubt> {
    let mut comment = tokens.inside_comment();
    let has_first_number =
        matches!(comment.next(), MoveToken::Number(number) if number.value == 1 && number.dots > 0);
    if has_first_number && comment.next() == MoveToken::Word && is_chess_move(comment.text()) {
        return Some(Doubt::MovesInComment);
    }
    holds_count(tokens).then_some(Doubt::CountInComment)
}

/// Whether `comment` starts with the next move number of `line`, or with a legal move.
fn goes_on_with(line: &LineOfPlay, mut comment: Tokens<'_>) -> bool {
    let mut position = line.now.position;
    let mut token = comment.next();
    if let MoveToken::Number(number) = token {
        if !line.now.numbering.allows(number.value) {
            return false;
        }
        // Neither `2 pawns` nor the `1.` of `1. e4 ; 1. e4 is best` is the number of the next move.
        let is_black_to_move = position.get().turn() == Side::Second;
        if number.dots > 0 && number.is_of_black() == is_black_to_move {
            return true;
        }
        token = comment.next();
    }
    // This decides only how castling would be written, and the move's text is not kept.
    let chess960 = false;
    token == MoveToken::Word
        && play_chess(&mut position, comment.text(), chess960, line.now.safety).is_ok()
}

/// Whether the comment is `count 500`, which on a line of its own would weigh the game.
fn holds_count(tokens: &Tokens<'_>) -> bool {
    let mut comment = tokens.inside_comment();
    tokens.cursor.source == Source::Pgn
        && comment.next() == MoveToken::Word
        && comment.text().eq_ignore_ascii_case(b"count")
        && matches!(comment.next(), MoveToken::Number(_))
        && matches!(comment.next(), MoveToken::End | MoveToken::LineComment)
}
