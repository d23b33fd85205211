//! Says what a word among moves is, for a caller that must know without playing it.

use core::iter;
use core::ops::Range;

use super::tokens::{MoveNumber, MoveToken, Tokens};
use crate::game::Game;
use crate::text::TextKind;

/// No game has this many moves.
const FIRST_YEAR: u64 = 1000;

/// What a word is, by its form alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WordKind {
    /// A move, which need not be legal.
    Move,
    /// A move number with its dots, such as `12...`.
    Number,
    /// A judgement such as `+-`. Those like `!?` and `$1` are no words at all.
    Annotation,
    /// A result such as `1-0`.
    Result,
    /// Anything else.
    Other,
}

impl WordKind {
    /// Reads the next word of `tokens`, if there is one.
    pub(crate) fn of_next(tokens: &mut Tokens<'_>) -> Option<Self> {
        Some(match tokens.next() {
            MoveToken::End => return None,
            MoveToken::Word if tokens.is_move() => Self::Move,
            MoveToken::Number(number) if is_move_number(number, *tokens) => Self::Number,
            MoveToken::Annotation => Self::Annotation,
            MoveToken::Result(_) => Self::Result,
            _ => Self::Other,
        })
    }
}

/// Whether the `number` that was just read numbers a move. That of `0.5` does not, nor a year.
fn is_move_number(number: MoveNumber, mut tokens: Tokens<'_>) -> bool {
    let is_decimal = tokens.cursor.peek().is_some_and(|byte| byte.is_ascii_digit());
    if number.dots == 0 || (!is_decimal && number.value < FIRST_YEAR) {
        return number.dots > 0;
    }
    tokens.next() == MoveToken::Word && tokens.is_move()
}

/// The words of `text` from `start` on, up to a sign that ends the moves of a line. `game` is chess
/// or shogi.
pub fn word_kinds<'t>(
    game: &Game,
    text: &'t str,
    start: usize,
) -> impl Iterator<Item = (WordKind, Range<usize>)> + use<'t> {
    let mut tokens = Tokens::new(game, text.as_bytes(), start, TextKind::Line);
    iter::from_fn(move || Some((WordKind::of_next(&mut tokens)?, tokens.span())))
}
