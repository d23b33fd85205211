//! Canonical FEN and SFEN, with every field.

use core::fmt;

use crate::game::castling::BackRank;
use crate::layout::{CheckCounts, GameView};
use crate::notation::out::Out;
use crate::value::{Cell, Dialect, Field, Piece, Pockets, Side, Wing};

/// The two ways to write the castling rights of chess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Castling {
    /// `KQkq`, and a file letter only for a rook that is not the outermost.
    XFen,
    /// Always file letters.
    Shredder,
}

pub(crate) fn write(
    out: &mut Out<'_>,
    view: &GameView<'_>,
    dialect: &Dialect,
    castling: Castling,
) -> fmt::Result {
    let GameView { game, position, .. } = *view;
    if game.kinds.iter().any(|kind| kind.spellings[0].tilde) {
        out.any_board(position.board, &|out, piece| spell(out, view, piece))?;
    } else {
        // Chess says its marks in the later fields.
        out.board(position.board, !dialect.fields.contains(&Field::Castling))?;
    }
    if dialect.pockets == Pockets::Read && game.has_hands() {
        out.bytes(*b"[")?;
        held(view)
            .try_for_each(|(piece, count)| (0..count).try_for_each(|_| spell(out, view, piece)))?;
        out.bytes(*b"]")?;
    }
    out.bytes([b' ', dialect.turns[position.styles.turn() as usize][0]])?;
    for &name in dialect.fields.iter().filter(|&&name| is_written(view, name)) {
        out.bytes(*b" ")?;
        field(out, view, name, castling)?;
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
pub(crate) fn field(
    out: &mut Out<'_>,
    view: &GameView<'_>,
    field: Field,
    castling: Castling,
) -> fmt::Result {
    let GameView { extras, fields, .. } = view;
    let checks = [CheckCounts::Left, CheckCounts::Given].map(|which| fields.checks(which));
    match (field, extras.en_passant, fields.count(), checks) {
        (Field::Hands, ..) if held(view).next().is_some() => held(view)
            .try_for_each(|(piece, count)| out.count(count).and_then(|()| out.piece(piece))),
        (Field::Castling, ..) => rights(out, view, castling),
        (Field::Rights, ..) if !fields.castling().is_empty() => out.text(&fields.castling()),
        (Field::EnPassant | Field::Passed, Some(square), ..) => out.text(&square),
        (Field::Passed, _, Some(count), _) => out.number(count),
        (Field::ChecksLeft, .., [Some([first, second]), _]) => {
            out.text(&format_args!("{first}+{second}"))
        }
        (Field::ChecksGiven, .., [_, Some([first, second])]) => {
            out.text(&format_args!("+{first}+{second}"))
        }
        (Field::HalfmoveClock, ..) => out.number(extras.halfmove_clock),
        (Field::MoveNumber, ..) => out.number(extras.move_number),
        _ => out.bytes(*b"-"),
    }
}

fn spell(out: &mut Out<'_>, view: &GameView<'_>, piece: Piece) -> fmt::Result {
    if piece == piece.normalize() { out.piece(piece) } else { out.text(&view.game.spelling(piece)) }
}

/// What is in hand: the first player's pieces and then the second's, in the order of the kinds.
fn held<'a>(view: &GameView<'a>) -> impl Iterator<Item = (Piece, usize)> + use<'a> {
    let GameView { game, position, .. } = *view;
    let cells = Side::ALL
        .into_iter()
        .flat_map(|side| (0..game.kinds.len()).map(move |kind| Cell::new(kind, side)));
    let pieces = cells.map(move |cell| game.piece_of(cell, position.styles));
    let [first, second] = position.hands;
    pieces
        .map(move |piece| (piece, first.count(piece) + second.count(piece)))
        .filter(|&(_, count)| count > 0)
}

fn rights(out: &mut Out<'_>, view: &GameView<'_>, castling: Castling) -> fmt::Result {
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
