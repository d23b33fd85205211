//! SFEN's hands and FEN's pockets: one list, in which a piece's case says who holds it.

use super::board::starts_pockets;
use crate::error::{Expected, Missing, NotInGame, Reason, TextError};
use crate::layout::PositionBuf;
use crate::scan::Cursor;
use crate::value::{Field, Game, Piece, Source, Spelling, limits};

#[inline]
pub(super) fn scan(cursor: &mut Cursor<'_>, buffer: &mut PositionBuf) -> Result<(), TextError> {
    let any = cursor.enter(Field::Hands) && !cursor.eat_dash(Expected::Blank)?;
    let mut totals = [0; 2];
    while any && !cursor.at_field_end() {
        let start = cursor.at;
        let count = cursor.count_in_hand()?;
        hold(cursor, start, count, &mut totals, buffer, Expected::ShogiHand)?;
    }
    if matches!(cursor.source, Source::Line) {
        check_not_split(*cursor, buffer.game)
    } else {
        Ok(())
    }
}

/// Reads `[Qn]`, `[]`, `[-]`, or a further rank.
pub(super) fn scan_pockets(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError> {
    if !starts_pockets(cursor) {
        let missing = Reason::MissingField(Missing::Pockets);
        return Err(cursor.within(Field::Whole).error_since(cursor.at, missing));
    }
    let (bracket, mut totals) = (cursor.peek() == Some(b'['), [0; 2]);
    (cursor.field, cursor.at) = (Field::Pockets, cursor.at + 1);
    let empty = cursor.eat(b'-');
    while !empty && !(if bracket { cursor.peek() == Some(b']') } else { cursor.at_field_end() }) {
        hold(
            cursor,
            cursor.at,
            1,
            &mut totals,
            buffer,
            if bracket { Expected::Pocket } else { Expected::PieceLetter },
        )?;
    }
    if bracket && !cursor.eat(b']') {
        return Err(cursor.unexpected(Expected::Pocket));
    }
    cursor.leave(Expected::Blank)
}

/// Reads the piece of an item that began at `start`, and adds `count` of it to its side's hand.
#[inline]
fn hold(
    cursor: &mut Cursor<'_>,
    start: usize,
    count: usize,
    totals: &mut [usize; 2],
    buffer: &mut PositionBuf,
    expected: Expected,
) -> Result<(), TextError> {
    let (game, first) = (buffer.game, *cursor);
    let signed = cursor.eat(b'+');
    let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
        return Err(match game.built_in {
            Some(_) if signed => first.error_here(Reason::PromotedInHand),
            _ => cursor.unexpected(if signed { Expected::PieceLetter } else { expected }),
        });
    };
    cursor.at += 1;
    let tilde = !signed && cursor.field == Field::Pockets && cursor.eat(b'~');
    let piece = if signed || tilde { Piece::plain(letter).enhance() } else { Piece::plain(letter) };
    if !can_hold(game, piece) || (signed || tilde) && game.spelling(piece).tilde != tilde {
        return Err(match game.built_in {
            Some(_) if signed => first.error_here(Reason::PromotedInHand),
            _ => cursor.error_since(first.at, not_held(game, Spelling { piece, tilde })),
        });
    }
    totals[piece.side() as usize] += count;
    if totals[piece.side() as usize] > limits::HAND_PIECES {
        return Err(cursor.error_since(start, Reason::HandTooLarge));
    }
    buffer.change_hand(piece.side(), piece, count as isize);
    Ok(())
}

/// A declared game's message names the kind, if the spelling is one of its own.
#[cold]
fn not_held(game: &'static Game, spelling: Spelling) -> Reason {
    let holder = spelling.piece.side();
    match game.id_of(spelling.piece, game.default_styles(holder)) {
        Some(piece) if game.built_in.is_none() && game.spelling(spelling.piece) == spelling => {
            Reason::NotInGame(game, NotInGame::Holder(piece, holder))
        }
        _ if game.has_hands() => Reason::NotInGame(game, NotInGame::Held(spelling)),
        _ => Reason::HandNotEmpty,
    }
}

#[inline]
fn can_hold(game: &Game, piece: Piece) -> bool {
    game.kind_of(piece).is_some_and(|kind| kind.may_be_held(piece.side(), piece.side()))
}

/// In a file, `b 2P p 31` would otherwise lose a pawn to an operation named `p`.
fn check_not_split(mut cursor: Cursor<'_>, game: &Game) -> Result<(), TextError> {
    cursor.skip_blanks();
    let word = cursor.word();
    let fits = |&byte: &u8| {
        byte.is_ascii_digit() || byte.is_ascii_alphabetic() && can_hold(game, Piece::plain(byte))
    };
    let split = word.first().is_some_and(u8::is_ascii_alphabetic) && word.iter().all(fits);
    if split { Err(cursor.error_at_word(Reason::SplitHands)) } else { Ok(()) }
}
