//! Gives castling one spelling in a book, whether the file has `O-O`, `e1g1` or `e1h1`.

use sashite_syntax::game::GameView;
use sashite_syntax::rules::{EngineMove, Referee};
use sashite_syntax::token::Coordinate;

/// A legal move from `before` as `ChessMove` writes it, and with `chess960` as its `{:#}` does.
pub(crate) fn respelled(played: EngineMove, before: &GameView<'_>, chess960: bool) -> EngineMove {
    let [file, rank, _, to_rank, _] = played.characters;
    if !matches!((file, rank, to_rank), (b'a'..=b'h', b'1', b'1') | (b'a'..=b'h', b'8', b'8')) {
        return played;
    }
    let from = before.game.index(Coordinate::flat(file - b'a', rank - b'1'));
    let mover = from.and_then(|index| before.position.board.piece(index));
    if mover.is_none_or(|piece| piece.letter() != 'K') {
        return played;
    }
    match Referee::of(before).legal_move(played) {
        Some(legal) if chess960 => legal.chess960_text(),
        Some(legal) => legal.text,
        None => played,
    }
}
