//! Canonical FEN and SFEN, with every field.

use core::fmt;

use crate::game::castling::BackRank;
use crate::layout::{CheckCounts, GameView, PositionView};
use crate::notation::out::TextWriter;
use crate::value::{BuiltIn, Dialect, Field, Piece, PieceId, Pockets, Side, Wing};

/// The two ways to write the castling rights of chess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Castling {
    /// `KQkq`, and a file letter only for a rook that is not the outermost.
    XFen,
    /// Always file letters.
    Shredder,
}

/// Writes chess. It and [`write_shogi`] link nothing that only declared games need.
pub(crate) fn write_chess(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    castling: Castling,
) -> fmt::Result {
    // Chess says its marks in the later fields.
    out.board(view.position.board, false)?;
    fields(out, view, &Dialect::CHESS, |_| true, |out, name| chess_field(out, view, name, castling))
}

pub(crate) fn write_shogi(out: &mut TextWriter<'_>, view: &GameView<'_>) -> fmt::Result {
    out.board(view.position.board, true)?;
    fields(out, view, &Dialect::SFEN, |_| true, |out, name| shogi_field(out, view, name))
}

pub(crate) fn write_any(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    dialect: &Dialect,
) -> fmt::Result {
    let GameView { game, position, .. } = *view;
    if game.built_in == Some(BuiltIn::Chess) {
        return write_chess(out, view, Castling::XFen);
    } else if game.kinds.iter().any(|kind| kind.spellings[0].tilde) {
        out.any_board(position.board, &|out, piece| spell(out, view, piece))?;
    } else {
        out.board(position.board, true)?;
    }
    if dialect.pockets == Pockets::Read && game.has_hands() {
        out.bytes(*b"[")?;
        each_held(view, |piece, count| (0..count).try_for_each(|_| spell(out, view, piece)))?;
        out.bytes(*b"]")?;
    }
    fields(out, view, dialect, |name| is_written(view, name), |out, name| field(out, view, name))
}

/// Writes the side to move and what follows it.
fn fields(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    dialect: &Dialect,
    is_written: impl Fn(Field) -> bool,
    field: impl Fn(&mut TextWriter<'_>, Field) -> fmt::Result,
) -> fmt::Result {
    out.bytes([b' ', dialect.turns[view.position.styles.turn() as usize][0]])?;
    for &name in dialect.fields.iter().filter(|&&name| is_written(name)) {
        out.bytes(*b" ")?;
        field(out, name)?;
    }
    Ok(())
}

fn is_written(GameView { fields, extras, .. }: &GameView<'_>, field: Field) -> bool {
    match field {
        Field::Rights | Field::Passed => {
            !fields.omits_pair()
                || !fields.castling().is_empty()
                || fields.count().is_some()
                || extras.en_passant.is_some()
        }
        Field::ChecksLeft => fields.checks(CheckCounts::Left).is_some(),
        Field::ChecksGiven => fields.checks(CheckCounts::Given).is_some(),
        _ => true,
    }
}

/// Writes one of the fields after the side to move. One that says nothing is `-`.
pub(crate) fn field(out: &mut TextWriter<'_>, view: &GameView<'_>, field: Field) -> fmt::Result {
    let GameView { extras, fields, .. } = view;
    let checks = [CheckCounts::Left, CheckCounts::Given].map(|which| fields.checks(which));
    match (field, extras.en_passant, fields.count(), checks) {
        (Field::Hands, ..) => hands(out, view),
        (Field::Rights, ..) if !fields.castling().is_empty() => out.text(&fields.castling()),
        (Field::Passed, Some(square), ..) => out.text(&square),
        (Field::Passed, _, Some(count), _) => out.number(count),
        (Field::ChecksLeft, .., [Some([first, second]), _]) => {
            out.text(&format_args!("{first}+{second}"))
        }
        (Field::ChecksGiven, .., [_, Some([first, second])]) => {
            out.text(&format_args!("+{first}+{second}"))
        }
        _ => chess_field(out, view, field, Castling::XFen),
    }
}

fn chess_field(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    field: Field,
    castling: Castling,
) -> fmt::Result {
    match (field, view.extras.en_passant) {
        (Field::Castling, _) => rights(out, view, castling),
        (Field::EnPassant, Some(square)) => out.text(&square),
        (Field::HalfmoveClock, _) => out.number(view.extras.halfmove_clock),
        (Field::MoveNumber, _) => out.number(view.extras.move_number),
        _ => out.bytes(*b"-"),
    }
}

fn shogi_field(out: &mut TextWriter<'_>, view: &GameView<'_>, field: Field) -> fmt::Result {
    if field == Field::Hands { hands(out, view) } else { out.number(view.extras.move_number) }
}

fn hands(out: &mut TextWriter<'_>, view: &GameView<'_>) -> fmt::Result {
    if view.position.hands.iter().all(|hand| hand.kind_count() == 0) {
        return out.bytes(*b"-");
    }
    each_held(view, |piece, count| out.count(count).and_then(|()| out.piece(piece)))
}

fn spell(out: &mut TextWriter<'_>, view: &GameView<'_>, piece: Piece) -> fmt::Result {
    if piece == piece.normalize() { out.piece(piece) } else { out.text(&view.game.spelling(piece)) }
}

/// What is in hand: the first player's pieces and then the second's, in the order of the kinds.
fn each_held(
    view: &GameView<'_>,
    mut write: impl FnMut(Piece, usize) -> fmt::Result,
) -> fmt::Result {
    let GameView { game, position: PositionView { hands: [first, second], styles, .. }, .. } =
        *view;
    for side in Side::ALL {
        for kind in 0..game.kinds.len() {
            let piece = game.piece_of(PieceId::new(kind, side), styles);
            if let count @ 1.. = first.count(piece) + second.count(piece) {
                write(piece, count)?;
            }
        }
    }
    Ok(())
}

fn rights(out: &mut TextWriter<'_>, view: &GameView<'_>, castling: Castling) -> fmt::Result {
    let mut any = false;
    for side in Side::ALL {
        let rank = BackRank::new(view.position.board.bytes(), side);
        for (wing, letter) in [(Wing::King, b'k'), (Wing::Queen, b'q')] {
            let Some(rook) = rank.rook(wing) else { continue };
            let by_wing = castling == Castling::XFen && rank.is_outermost(rook, wing);
            out.bytes([side.case(if by_wing { letter } else { b'a' + rook.file() })])?;
            any = true;
        }
    }
    if any { Ok(()) } else { out.bytes(*b"-") }
}
