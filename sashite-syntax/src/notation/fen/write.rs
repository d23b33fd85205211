//! Canonical FEN and SFEN, with every field.

use core::fmt;

use crate::game::castling::BackRank;
use crate::layout::{CheckCounts, GameView, PositionView};
use crate::notation::feen;
use crate::notation::out::{TextWriter, padded};
use crate::value::{BuiltIn, Dialect, Field, Piece, PieceId, Pockets, Side, Wing};

/// The two ways to write the castling rights of chess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Castling {
    /// `KQkq`, and a file letter only for a rook that is not the outermost.
    XFen,
    /// Always file letters.
    Shredder,
}

/// Writes the canonical text, in the game's notation.
impl fmt::Display for GameView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game.dialect {
            Some(dialect) => padded(f, &|out| write(out, self, dialect, Castling::XFen)),
            None => feen::write(f, self.position),
        }
    }
}

pub(crate) fn write(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    dialect: &Dialect,
    castling: Castling,
) -> fmt::Result {
    let GameView { game, position, .. } = *view;
    if game.built_in == Some(BuiltIn::Chess) {
        // Chess says its marks in the later fields.
        out.board(position.board, false)?;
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
    out.bytes([b' ', dialect.turns[position.styles.turn() as usize][0]])?;
    for &name in dialect.fields.iter().filter(|&&name| is_written(view, name)) {
        out.bytes(*b" ")?;
        match name {
            Field::Castling => rights(out, view, castling)?,
            _ => field(out, view, name)?,
        }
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
        (Field::Passed | Field::EnPassant, Some(square), ..) => out.text(&square),
        (Field::Passed, _, Some(count), _) => out.number(count),
        (Field::ChecksLeft, .., [Some([first, second]), _]) => {
            out.text(&format_args!("{first}+{second}"))
        }
        (Field::ChecksGiven, .., [_, Some([first, second])]) => {
            out.text(&format_args!("+{first}+{second}"))
        }
        (Field::Castling, ..) => rights(out, view, Castling::XFen),
        (Field::HalfmoveClock, ..) => out.number(extras.halfmove_clock),
        (Field::MoveNumber, ..) => out.number(extras.move_number),
        _ => out.bytes(*b"-"),
    }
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
