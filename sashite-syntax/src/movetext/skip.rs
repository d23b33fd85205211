//! Passes over the parts of a PGN file that are not played: comments between games, and refused games.

use super::doubts::in_comment;
use super::error::BadMoves;
use super::game_end::{Boundary, Stage, boundary};
use super::tokens::{MoveToken, Tokens};
use crate::rules::CHESS;
use crate::text::{TextError, TextKind};

fn tokens_at(text: &str, start: usize) -> Tokens<'_> {
    Tokens::new(&CHESS, text.as_bytes(), start, TextKind::Pgn)
}

/// Where the next token of a PGN file starts, past blanks and comments. `doubted` hears of each
/// comment that was probably not meant as one.
pub(crate) fn skip_comments(
    text: &str,
    start: usize,
    doubted: &mut dyn FnMut(TextError<BadMoves>),
) -> usize {
    let mut tokens = tokens_at(text, start);
    loop {
        let doubt = match tokens.next() {
            MoveToken::DoubtfulComment(doubt) => Some(doubt),
            MoveToken::LineComment => in_comment(&tokens),
            _ => return tokens.span().start,
        };
        if let Some(doubt) = doubt {
            doubted(tokens.error(BadMoves::Doubt(doubt)));
        }
    }
}

/// Whether the movetext at `start` of a PGN file has more than a result.
pub fn is_more_than_result(text: &str, start: usize) -> bool {
    !matches!(tokens_at(text, start).next_past_comments(), MoveToken::Result(_) | MoveToken::End)
}

/// Where the game ends whose movetext starts at `start`, or has a mistake there. Nothing is played.
pub fn skip_game(text: &str, start: usize) -> usize {
    let mut tokens = tokens_at(text, start);
    let mut stage = Stage::BeforeMoves;
    let mut previous = MoveToken::End;
    loop {
        let token = tokens.next_past_comments();
        // The variations of a refused game may never close, so their depth is not known. Only a
        // number right after a `(` is surely in one.
        let opens_variation = previous == MoveToken::Open && token != MoveToken::End;
        if !opens_variation && boundary(token, stage) == Boundary::NextGame {
            return tokens.span().start;
        }
        stage = match token {
            MoveToken::Result(_) => Stage::AfterResult,
            MoveToken::Number(_) | MoveToken::Open if stage == Stage::BeforeMoves => stage,
            _ => Stage::InMoves,
        };
        previous = token;
    }
}
