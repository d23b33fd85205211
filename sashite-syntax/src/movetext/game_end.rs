//! Where one game of a PGN file ends, and the next one starts.
//!
//! A game ends at the next game's tags, at the end of the text, at its result, or where a line starts
//! with `1.` after its first move. Playing a game and skipping a refused one both ask [`boundary`].

use super::line_of_play::LineOfPlay;
use super::tokens::{DOUBLE_FORFEIT, MoveNumber, MoveToken, Tokens};
use crate::rules::play_chess;
use crate::text::TextKind;
use crate::text::limits::VARIATIONS;

/// How far a game has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    BeforeMoves,
    InMoves,
    AfterResult,
}

/// What a token means for the game that it follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Boundary {
    /// It is a part of that game.
    SameGame,
    /// The game is over, and the token is the first of the next, or the end of the text.
    NextGame,
    /// The game has had its result, but the token goes on with it, as the `2.` of
    /// `1. e4 e5 1-0 2. Nf3` does.
    PastResult,
}

/// Judges a token outside any variation.
pub(crate) fn boundary(token: MoveToken, stage: Stage) -> Boundary {
    match (stage, token) {
        (_, MoveToken::End) => Boundary::NextGame,
        (Stage::InMoves, MoveToken::Number(number))
            if number.starts_line && number.value == 1 && number.dots == 1 =>
        {
            Boundary::NextGame
        }
        (Stage::BeforeMoves | Stage::InMoves, _) => Boundary::SameGame,
        // Some programs write the result twice.
        (Stage::AfterResult, MoveToken::Result(_)) => Boundary::SameGame,
        (Stage::AfterResult, MoveToken::LineComment | MoveToken::DoubtfulComment(_)) => {
            Boundary::SameGame
        }
        (Stage::AfterResult, MoveToken::Number(number))
            if number.value > 1 || number.is_of_black() =>
        {
            Boundary::PastResult
        }
        (Stage::AfterResult, MoveToken::Number(_) | MoveToken::Word) => Boundary::NextGame,
        (Stage::AfterResult, _) => Boundary::PastResult,
    }
}

/// Whether the `number` that `tokens` has just read in `line` is the first of a file's next game.
#[inline]
pub(crate) fn starts_next_game(tokens: &Tokens<'_>, number: MoveNumber, line: &LineOfPlay) -> bool {
    let stage = if line.has_moved() { Stage::InMoves } else { Stage::BeforeMoves };
    let in_file = matches!(tokens.cursor.text_kind, TextKind::Pgn);
    in_file
        && line.nesting == 0
        && boundary(MoveToken::Number(number), stage) == Boundary::NextGame
        && !goes_on_with_move_one(*tokens, line)
}

/// Whether a `1.` that starts a line is this game's own: it is due, and its move can be played.
/// That is so in `0... e5` and then `1. Nf3`, and in `1. e4` and then `1. e5`.
fn goes_on_with_move_one(mut ahead: Tokens<'_>, line: &LineOfPlay) -> bool {
    let mut position = line.now.position;
    let mut sets = line.sets;
    // This decides only how castling would be written, and the move's text is not kept.
    let chess960 = false;
    line.now.numbering.expects_one()
        && !line.is_cut()
        && ahead.next_past_comments() == MoveToken::Word
        && play_chess(&mut position, &mut sets, ahead.text(), chess960).is_ok()
}

/// Whether the word that `tokens` has just read is the `0-0` of a double forfeit, and not castling.
/// It is asked only where a tag has announced that result.
pub(crate) fn ends_in_forfeit(mut tokens: Tokens<'_>, line: &LineOfPlay) -> bool {
    line.number.is_none()
        && tokens.text() == DOUBLE_FORFEIT.as_bytes()
        && boundary(tokens.next_past_comments(), Stage::InMoves) == Boundary::NextGame
}

/// Whether the variation whose `(` `tokens` has just read is closed within its game.
///
/// The search ends with the game, and at the limit on depth. Searching on to the end of a file, for
/// each of many such games, would take quadratic time.
pub(crate) fn is_closed(mut tokens: Tokens<'_>) -> bool {
    let in_file = matches!(tokens.cursor.text_kind, TextKind::Pgn);
    let mut depth = 1;
    let mut previous = MoveToken::Open;
    while (1..=VARIATIONS).contains(&depth) {
        let token = tokens.next_past_comments();
        let may_start_game = in_file && previous != MoveToken::Open;
        match token {
            MoveToken::Close => depth -= 1,
            MoveToken::End | MoveToken::OpenComment => return false,
            _ if matches!(previous, MoveToken::Result(_)) => return false,
            _ if may_start_game && boundary(token, Stage::InMoves) == Boundary::NextGame => {
                return false;
            }
            MoveToken::Open => depth += 1,
            _ => {}
        }
        previous = token;
    }
    depth == 0
}
