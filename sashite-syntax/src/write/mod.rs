//! Canonical text from the layout.

mod grid;
mod out;

use core::fmt::{self, Alignment, Formatter, Write};

use self::out::Out;
use crate::engine::Wing;
use crate::engine::fen::Castling;
use crate::engine::sfen::IN_HAND;
use crate::layout::{BoardView, Extras, HandView, PositionView, Square, piece_on};
use crate::{Piece, Side};

/// Writes `Name("text")`, and keeps `{:#?}` from turning the text into a grid.
pub fn debug(f: &mut Formatter<'_>, name: &str, value: &dyn fmt::Display) -> fmt::Result {
    write!(f, "{name}(\"{value}\")")
}

/// Writes a FEEN placement, or with `{:#}` its grid.
pub fn placement(f: &mut Formatter<'_>, board: BoardView<'_>) -> fmt::Result {
    if f.alternate() {
        return grid::board(f, board);
    }
    padded(f, &|out| out.board(board))
}

/// Writes one FEEN hand.
pub fn hand(f: &mut Formatter<'_>, hand: HandView<'_>) -> fmt::Result {
    padded(f, &|out| out.hand(hand))
}

/// Writes FEEN, or with `{:#}` a grid with the hands and turn.
pub fn feen(f: &mut Formatter<'_>, position: PositionView<'_>) -> fmt::Result {
    if f.alternate() {
        return grid::position(f, position);
    }
    padded(f, &|out| {
        out.board(position.board)?;
        out.bytes(*b" ")?;
        out.hand(position.hands[0])?;
        out.bytes(*b"/")?;
        out.hand(position.hands[1])?;
        out.bytes([b' ', position.styles.active, b'/', position.styles.inactive])
    })
}

/// Writes FEN with all six fields, or with `{:#}` the position's grid.
pub fn fen(
    f: &mut Formatter<'_>,
    position: PositionView<'_>,
    extras: Extras,
    castling: Castling,
) -> fmt::Result {
    if f.alternate() {
        return grid::position(f, position);
    }
    padded(f, &|out| {
        let mut squares = [Square::default(); 64];
        for (plain, &square) in squares.iter_mut().zip(position.board.squares()) {
            *plain = piece_on(square).map_or(square, |piece| piece.unmarked().square());
        }
        out.rectangle(&squares, 8)?;
        out.bytes([b' ', b"wb"[position.styles.turn() as usize], b' '])?;
        let mut any = false;
        for side in [Side::First, Side::Second] {
            for wing in [Wing::King, Wing::Queen] {
                if let Some(letter) = castling.letter(position.board, side, wing) {
                    out.bytes([letter])?;
                    any = true;
                }
            }
        }
        if any { out.bytes(*b" ") } else { out.bytes(*b"- ") }?;
        match extras.en_passant {
            Some(square) => out.bytes([b'a' + square.indices[0], b'1' + square.indices[1], b' ']),
            None => out.bytes(*b"- "),
        }?;
        out.number(extras.halfmove_clock)?;
        out.bytes(*b" ")?;
        out.number(extras.move_number)
    })
}

/// Writes SFEN with all four fields, or with `{:#}` the position's grid.
pub fn sfen(f: &mut Formatter<'_>, position: PositionView<'_>, extras: Extras) -> fmt::Result {
    if f.alternate() {
        return grid::position(f, position);
    }
    padded(f, &|out| {
        out.board(position.board)?;
        out.bytes([b' ', b"bw"[position.styles.turn() as usize], b' '])?;
        for side in [Side::First, Side::Second] {
            for &letter in IN_HAND.as_bytes() {
                let piece = Piece::plain(letter).with_side(side);
                out.hand_item(piece, position.hands[side as usize].count(piece))?;
            }
        }
        if position.hands.iter().all(|hand| hand.0.is_empty()) {
            out.bytes(*b"- ")
        } else {
            out.bytes(*b" ")
        }?;
        out.number(extras.move_number)
    })
}

/// Writes `text` to the width that `f` asks for. `Formatter::pad` would need it in one piece.
fn padded(f: &mut Formatter<'_>, text: &dyn Fn(&mut Out<'_>) -> fmt::Result) -> fmt::Result {
    struct Length(usize);

    impl Write for Length {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            self.0 += part.len();
            Ok(())
        }
    }

    let Some(width) = f.width() else { return Out::run(f, text) };
    let mut length = Length(0);
    Out::run(&mut length, text)?;
    let padding = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(Alignment::Right) => padding,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = |f: &mut Formatter<'_>, count| (0..count).try_for_each(|_| f.write_char(f.fill()));
    fill(f, before)?;
    Out::run(f, text)?;
    fill(f, padding - before)
}
