//! Canonical FEN and SFEN, with every field.

use core::fmt::{self, Formatter};

use crate::game::castling::BackRank;
use crate::layout::{Extras, PositionView};
use crate::notation::out::{Out, padded};
use crate::value::{Field, Game, Side, Wing};

/// The two ways to write castling rights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Castling {
    /// `KQkq`, and a file letter only for a rook that is not the outermost.
    XFen,
    /// Always file letters.
    Shredder,
}

/// Writes a position of `game`.
pub fn write(
    f: &mut Formatter<'_>,
    game: &Game,
    position: PositionView<'_>,
    extras: Extras,
    castling: Castling,
) -> fmt::Result {
    padded(f, &|out| {
        // Chess says its marks in the later fields.
        out.board(position.board, !game.dialect.fields.contains(&Field::Castling))?;
        out.bytes([b' ', game.dialect.turns[position.styles.turn() as usize][0]])?;
        game.dialect.fields.iter().try_for_each(|field| {
            out.bytes(*b" ")?;
            match (field, extras.en_passant) {
                (Field::Hands, _) => hands(out, game, position),
                (Field::Castling, _) => rights(out, position, castling),
                (Field::EnPassant, Some(square)) => {
                    out.bytes([b'a' + square.file(), b'1' + square.indices[1]])
                }
                (Field::EnPassant, None) => out.bytes(*b"-"),
                (Field::HalfmoveClock, _) => out.number(extras.halfmove_clock),
                _ => out.number(extras.move_number),
            }
        })
    })
}

fn hands(out: &mut Out<'_>, game: &Game, position: PositionView<'_>) -> fmt::Result {
    for side in Side::ALL {
        for piece in game.kinds.iter().map(|kind| kind.piece.with_side(side)) {
            if let count @ 1.. = position.hands[side as usize].count(piece) {
                out.count(count)?;
                out.piece(piece)?;
            }
        }
    }
    if position.hands.iter().all(|hand| hand.0.is_empty()) { out.bytes(*b"-") } else { Ok(()) }
}

fn rights(out: &mut Out<'_>, position: PositionView<'_>, castling: Castling) -> fmt::Result {
    let mut any = false;
    for side in Side::ALL {
        let rank = BackRank::new(position.board.bytes(), side);
        for (wing, letter) in [(Wing::King, b'k'), (Wing::Queen, b'q')] {
            let Some(rook) = rank.rook(wing) else { continue };
            let by_wing = castling == Castling::XFen && rank.is_outermost(rook, wing);
            out.bytes([side.case(if by_wing { letter } else { b'a' + rook.file() })])?;
            any = true;
        }
    }
    if any { Ok(()) } else { out.bytes(*b"-") }
}
