//! Whether a `;` comment holds what was meant to be read, as in `e2e4;e7e5`.

use super::line_of_play::LineOfPlay;
use super::tokens::{MoveToken, Tokens};
use crate::error::Doubt;
use crate::play::{is_chess_move, play_chess};
use crate::value::{Side, Source};

/// The doubt about the `;` comment that `tokens` has just read among the moves of `line`.
pub(super) fn among_moves(tokens: &Tokens<'_>, line: &LineOfPlay) -> Option<Doubt> {
    if !line.is_cut() && goes_on_with(line, tokens.inside_comment()) {
        return Some(Doubt::MovesInComment);
    }
    holds_count(tokens).then_some(Doubt::CountInComment)
}

/// The doubt about the `;` comment that `tokens` has just read where no game is being played.
pub(super) fn between_games(tokens: &Tokens<'_>) -> Option<Doubt> {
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
