//! Writes canonical FEN, SFEN and plain text, with every field.

use core::fmt;

use crate::game::castling::BackRank;
use crate::layout::{CheckCounts, GameView, PositionView};
use crate::notation::feen;
use crate::notation::out::{Marks, TextWriter, padded};
use crate::value::{BuiltIn, Dialect, Field, Piece, PieceId, Side, Wing, WrittenPiece};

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

/// Writes a position in `dialect`.
pub(crate) fn write(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    dialect: &Dialect,
    castling: Castling,
) -> fmt::Result {
    write_board(out, view)?;
    if dialect.has_pockets_for(view.game) {
        write_pockets(out, view)?;
    }
    let turn = view.position.styles.turn() as usize;
    match dialect.plain {
        Some(plain) => {
            out.bytes(*b" ")?;
            plain.turns[turn].bytes().try_for_each(|byte| out.bytes([byte]))?;
        }
        None => out.bytes([b' ', dialect.turns[turn][0]])?,
    }
    for &name in dialect.fields {
        if !is_written(view, name) {
            continue;
        }
        out.bytes(*b" ")?;
        match name {
            Field::Castling => write_castling(out, view, castling)?,
            _ => field(out, view, name)?,
        }
    }
    Ok(())
}

#[inline]
fn write_board(out: &mut TextWriter<'_>, view: &GameView<'_>) -> fmt::Result {
    let board = view.position.board;
    if view.game.built_in == Some(BuiltIn::Chess) {
        // The marks of chess are written as the castling rights and the en passant square.
        out.board(board, Marks::Omit)
    } else if view.game.has_characters()
        || view.game.kinds.iter().any(|kind| kind.spellings[0].tilde)
    {
        // The fast path can write neither `~` nor a game's own characters.
        let empty = view.game.plain().and_then(|plain| plain.empty);
        out.any_board(board, empty, &|out, piece| write_piece(out, view, piece))
    } else {
        out.board(board, Marks::Keep)
    }
}

/// Whether `field` is part of the text. A declared game's optional fields are left out when the
/// position has nothing for them.
fn is_written(view: &GameView<'_>, field: Field) -> bool {
    let GameView { fields, extras, .. } = view;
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

/// Writes one of the fields after the side to move. An empty field is written as `-`.
pub(crate) fn field(out: &mut TextWriter<'_>, view: &GameView<'_>, field: Field) -> fmt::Result {
    let GameView { extras, fields, .. } = view;
    match field {
        Field::Hands => write_hands(out, view),
        Field::Castling => write_castling(out, view, Castling::XFen),
        Field::Rights if !fields.castling().is_empty() => out.text(&fields.castling()),
        Field::EnPassant => match extras.en_passant {
            Some(square) => out.text(&square),
            None => out.bytes(*b"-"),
        },
        Field::Passed => {
            if let Some(square) = extras.en_passant {
                out.text(&view.game.square_name(square))
            } else if let Some(count) = fields.count() {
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
        Field::HalfmoveClock => out.number(extras.halfmove_clock),
        Field::MoveNumber => out.number(extras.move_number),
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
    for_each_held(view, |piece, count| {
        for _ in 0..count {
            write_piece(out, view, piece)?;
        }
        Ok(())
    })?;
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

/// Writes the castling rights of chess, which are kept as marks on its rooks.
fn write_castling(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    castling: Castling,
) -> fmt::Result {
    let mut has_rights = false;
    for side in Side::ALL {
        let back_rank = BackRank::new(view.position.board.bytes(), side);
        for (wing, wing_letter) in [(Wing::King, b'k'), (Wing::Queen, b'q')] {
            let Some(rook) = back_rank.rook(wing) else { continue };
            let by_wing = castling == Castling::XFen && back_rank.is_outermost(rook, wing);
            let letter = if by_wing { wing_letter } else { b'a' + rook.file() };
            out.bytes([side.case(letter)])?;
            has_rights = true;
        }
    }
    if has_rights { Ok(()) } else { out.bytes(*b"-") }
}
