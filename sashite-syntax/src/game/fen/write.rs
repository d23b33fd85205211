//! Writes canonical FEN, SFEN and plain text, with every field.

use core::fmt;

use crate::board::{Marks, PositionView, TextWriter};
use crate::game::fields::{CheckCounts, GameView};
use crate::game::kind::{PieceId, WrittenPiece};
use crate::text::Field;
use crate::token::{Piece, Side};

/// Writes one of the fields after the side to move.
type WriteField<'f> = &'f dyn Fn(&mut TextWriter<'_>, Field) -> fmt::Result;

/// Writes a position. `write` is [`write_field`], with castling added for chess.
pub(crate) fn write_fen(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    write: WriteField<'_>,
) -> fmt::Result {
    let notation = view.game.notation;
    write_board(out, view)?;
    if view.game.has_pockets() {
        write_pockets(out, view)?;
    }
    let turn = view.position.styles.turn() as usize;
    match notation.plain() {
        Some(plain) => {
            out.bytes(*b" ")?;
            plain.turns[turn].bytes().try_for_each(|byte| out.bytes([byte]))?;
        }
        None => out.bytes([b' ', notation.turn_letters()[turn][0]])?,
    }
    for &name in notation.fields() {
        if !is_written(view, name) {
            continue;
        }
        out.bytes(*b" ")?;
        write(out, name)?;
    }
    Ok(())
}

#[inline]
fn write_board(out: &mut TextWriter<'_>, view: &GameView<'_>) -> fmt::Result {
    let board = view.position.board;
    if view.game.notation.is_chess() {
        // The marks of chess are written as the castling rights and the en passant square.
        out.board(board, Marks::Omit)
    } else if view.game.has_characters()
        || view.game.kinds.iter().any(|kind| kind.spellings[0].tilde)
    {
        // The fast path can write neither `~` nor a game's own characters.
        let empty = view.game.notation.plain().and_then(|plain| plain.empty);
        out.any_board(board, empty, &|out, piece| write_piece(out, view, piece))
    } else {
        out.board(board, Marks::Keep)
    }
}

/// Whether `field` is part of the text. A declared game's optional fields are left out when the
/// position has nothing for them.
fn is_written(view: &GameView<'_>, field: Field) -> bool {
    let GameView { fields, common, .. } = view;
    match field {
        Field::DeclaredCastling | Field::DeclaredEnPassant => {
            !fields.has_counters_without_pair()
                || !fields.castling().is_empty()
                || fields.counting_limit().is_some()
                || common.en_passant.is_some()
        }
        Field::ChecksLeft => fields.checks(CheckCounts::Left).is_some(),
        Field::ChecksGiven => fields.checks(CheckCounts::Given).is_some(),
        _ => true,
    }
}

/// Writes any field after the side to move but the castling of chess. An empty one is `-`.
pub(crate) fn write_field(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    field: Field,
) -> fmt::Result {
    let GameView { common, fields, .. } = view;
    match field {
        Field::Hands => write_hands(out, view),
        Field::DeclaredCastling if !fields.castling().is_empty() => out.text(&fields.castling()),
        Field::EnPassant => match common.en_passant {
            Some(square) => out.text(&square),
            None => out.bytes(*b"-"),
        },
        Field::DeclaredEnPassant => {
            if let Some(square) = common.en_passant {
                out.text(&view.game.square_name(square))?;
                fields.further_passed().try_for_each(|next| out.text(&view.game.square_name(next)))
            } else if let Some(count) = fields.counting_limit() {
                out.number(count)
            } else {
                out.bytes(*b"-")
            }
        }
        Field::ChecksLeft => match fields.checks(CheckCounts::Left) {
            Some([first, second]) => out.text(&format_args!("{first}+{second}")),
            None => out.bytes(*b"-"),
        },
        Field::ChecksGiven => match fields.checks(CheckCounts::Given) {
            Some([first, second]) => out.text(&format_args!("+{first}+{second}")),
            None => out.bytes(*b"-"),
        },
        Field::HalfmoveClock => out.number(common.halfmove_clock),
        Field::MoveNumber => out.number(common.move_number),
        Field::Counter(slot) => out.number(fields.counter(slot as usize)),
        _ => out.bytes(*b"-"),
    }
}

/// Writes SFEN's hands, such as `2Pb`.
fn write_hands(out: &mut TextWriter<'_>, view: &GameView<'_>) -> fmt::Result {
    if view.position.hands.iter().all(|hand| hand.kind_count() == 0) {
        return out.bytes(*b"-");
    }
    for_each_held(view, |piece, count| out.hand_item(piece, count))
}

/// Writes FEN's pockets, such as `[PPb]`. They have no counts, so a piece is repeated.
fn write_pockets(out: &mut TextWriter<'_>, view: &GameView<'_>) -> fmt::Result {
    out.bytes(*b"[")?;
    for_each_held(view, |piece, count| (0..count).try_for_each(|_| write_piece(out, view, piece)))?;
    out.bytes(*b"]")
}

/// Writes a piece as its game does, which may be with `~`, or as a character of its own.
fn write_piece(out: &mut TextWriter<'_>, view: &GameView<'_>, piece: Piece) -> fmt::Result {
    if piece == piece.normalize() && !view.game.has_characters() {
        return out.piece(piece);
    }
    match view.game.written(piece) {
        WrittenPiece::Character(character) => out.bytes([character]),
        written => out.text(&written),
    }
}

/// Calls `write` with each piece in hand and its count: the first player's pieces and then the
/// second's, in the order of the kinds.
fn for_each_held(
    view: &GameView<'_>,
    mut write: impl FnMut(Piece, usize) -> fmt::Result,
) -> fmt::Result {
    let game = view.game;
    let PositionView { hands: [first, second], styles, .. } = view.position;
    for side in Side::ALL {
        for kind in 0..game.kinds.len() {
            let piece = game.piece_of(PieceId::new(kind, side), styles);
            let count = first.count(piece) + second.count(piece);
            if count > 0 {
                write(piece, count)?;
            }
        }
    }
    Ok(())
}
