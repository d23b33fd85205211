//! Reads SFEN's hands and FEN's pockets: one list, in which a piece's case says who holds it.

use super::after_board::letter_before_trailing_plus;
use crate::board::{BadBoard, count_in_hand};
use crate::game::buffer::PositionBuf;
use crate::game::error::{Among, BadPosition, NotInGame};
use crate::game::kind::{PieceId, Spelling, WrittenPiece};
use crate::game::notation::Notation;
use crate::game::table::Game;
use crate::text::{Cursor, Expected, Field, TextError, TextKind, limits};
use crate::token::Piece;

/// Reads SFEN's field of hands, such as `2Pb` or `-`, if the text has one.
#[inline]
pub(crate) fn scan_hands(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadPosition>> {
    if cursor.enter(Field::Hands) && !cursor.eat_dash(Expected::Blank)? {
        let mut totals = [0; 2];
        while !cursor.at_field_end() {
            let item_start = cursor.at;
            let count = count_in_hand(cursor).map_err(TextError::widen)?;
            scan_held_piece(cursor, item_start, count, &mut totals, buffer, Expected::ShogiHand)?;
        }
    }
    if matches!(cursor.text_kind, TextKind::Line) {
        check_not_split(*cursor, buffer.game)
    } else {
        Ok(())
    }
}

/// Whether pockets start here, in brackets as in `[Qn]`, or as a further rank as in `/Qn`. A
/// further rank that has a count, as `/Q7` has, or that more ranks or pockets follow, is just one
/// rank too many. In a plain game a rank need not have a count, so only brackets will do.
pub(crate) fn starts_pockets(cursor: &Cursor<'_>, notation: Notation) -> bool {
    match cursor.word() {
        [b'/', ..] if notation.plain().is_some() => false,
        [b'/', pieces @ ..] => !pieces.iter().any(|byte| matches!(byte, b'0'..=b'9' | b'/' | b'[')),
        word => word.starts_with(b"["),
    }
}

/// Reads FEN's pockets: `[Qn]`, `[]`, `[-]`, or a further rank such as `/Qn`. A plain game may leave
/// them out.
pub(crate) fn scan_pockets(
    cursor: &mut Cursor<'_>,
    notation: Notation,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadPosition>> {
    if !starts_pockets(cursor, notation) {
        if notation.plain().is_some() {
            return Ok(());
        }
        let missing = BadPosition::NoPockets;
        return Err(cursor.within(Field::Whole).error_since(cursor.at, missing));
    }
    let in_brackets = cursor.peek() == Some(b'[');
    cursor.field = Field::Pockets;
    cursor.at += 1;
    let dash_is_piece = buffer.game.piece_with_character(b'-').is_some();
    if dash_is_piece || !cursor.eat(b'-') {
        let expected = if in_brackets { Expected::Pocket } else { Expected::PieceLetter };
        let mut totals = [0; 2];
        loop {
            let at_end =
                if in_brackets { cursor.peek() == Some(b']') } else { cursor.at_field_end() };
            if at_end {
                break;
            }
            scan_held_piece(cursor, cursor.at, 1, &mut totals, buffer, expected)?;
        }
    }
    if in_brackets && !cursor.eat(b']') {
        return Err(cursor.unexpected(Expected::Pocket));
    }
    cursor.leave(Expected::Blank)
}

/// Reads the piece of an item that began at `item_start`, and adds `count` of it to its side's
/// hand. `totals` is the number of pieces that each side holds so far.
fn scan_held_piece(
    cursor: &mut Cursor<'_>,
    item_start: usize,
    count: usize,
    totals: &mut [usize; 2],
    buffer: &mut PositionBuf,
    expected: Expected,
) -> Result<(), TextError<BadPosition>> {
    let game = buffer.game;
    let piece = match scan_held_character(cursor, game)? {
        Some(id) => game.piece_of(id, buffer.styles),
        None => scan_held_spelling(cursor, game, expected)?,
    };
    let side = piece.side();
    totals[side as usize] += count;
    if totals[side as usize] > limits::HAND_PIECES {
        return Err(cursor.error_since(item_start, BadPosition::Board(BadBoard::HandTooLarge)));
    }
    buffer.change_hand(side, piece, count as isize);
    Ok(())
}

/// Reads a piece in hand, if it is written as one of the game's own characters.
#[inline]
fn scan_held_character(
    cursor: &mut Cursor<'_>,
    game: &'static Game,
) -> Result<Option<PieceId>, TextError<BadPosition>> {
    let Some(character) = cursor.peek().filter(|_| game.has_characters()) else { return Ok(None) };
    let problem = match game.piece_with_character(character) {
        Some(id) if game.kinds[id.kind()].may_be_held(id.side(), id.side()) => {
            cursor.at += 1;
            return Ok(Some(id));
        }
        Some(id) => NotInGame::Holder(id, id.side()),
        // This is a wall or an empty square.
        None if game.writes_square_as(character) && !character.is_ascii_alphabetic() => {
            NotInGame::Character(character, Among::Held)
        }
        None => return Ok(None),
    };
    Err(cursor.error_here(BadPosition::NotInGame(game, problem)))
}

/// Reads a piece in hand that is written as a letter, with any mark.
fn scan_held_spelling(
    cursor: &mut Cursor<'_>,
    game: &'static Game,
    expected: Expected,
) -> Result<Piece, TextError<BadPosition>> {
    let piece_start = *cursor;
    let plus = cursor.eat(b'+');
    let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
        return Err(if plus {
            plus_without_letter(game, piece_start)
        } else {
            cursor.unexpected(expected)
        });
    };
    cursor.at += 1;
    let tilde = !plus && cursor.field == Field::Pockets && cursor.eat(b'~');
    let promoted = plus || tilde;
    let piece = if promoted { Piece::plain(letter).enhance() } else { Piece::plain(letter) };
    // `+Q` and `Q~` are the same piece, but a game accepts only the spelling that it declares.
    if !can_hold(game, piece) || (promoted && game.spelling(piece).tilde != tilde) {
        if plus && game.notation.is_built_in() {
            return Err(piece_start.error_here(BadPosition::PromotedInHand));
        }
        let reason = why_not_held(game, Spelling { piece, tilde });
        return Err(cursor.error_since(piece_start.at, reason));
    }
    Ok(piece)
}

/// The error for the `+` at `plus`, which has no letter after it. It advises moving the `+` only
/// if a hand can hold the piece that this would spell.
#[cold]
fn plus_without_letter(game: &Game, plus: Cursor<'_>) -> TextError<BadPosition> {
    if game.notation.is_built_in() {
        return plus.error_here(BadPosition::PromotedInHand);
    }
    if let Some(letter) = letter_before_trailing_plus(plus) {
        let promoted = Piece::plain(letter).enhance();
        if can_hold(game, promoted) && !game.spelling(promoted).tilde {
            return plus.error_here(BadPosition::PlusAfterLetter(char::from(letter)));
        }
    }
    plus.moved_to(plus.at + 1).unexpected(Expected::PieceLetter)
}

/// Why no hand can hold `spelling`. If it spells a piece of a declared game, the reason names the
/// piece's kind.
#[cold]
fn why_not_held(game: &'static Game, spelling: Spelling) -> BadPosition {
    let holder = spelling.piece.side();
    let is_games_own = game.written(spelling.piece) == WrittenPiece::Spelled(spelling);
    match game.id_of(spelling.piece, game.default_styles(holder)) {
        Some(id) if !game.notation.is_built_in() && is_games_own => {
            BadPosition::NotInGame(game, NotInGame::Holder(id, holder))
        }
        _ if game.has_hands() => BadPosition::NotInGame(game, NotInGame::Held(spelling)),
        _ => BadPosition::HandNotEmpty,
    }
}

#[inline]
fn can_hold(game: &Game, piece: Piece) -> bool {
    // A kind with characters has a letter in FEEN alone.
    let spelled = game.kind_of(piece).filter(|kind| kind.characters.is_none());
    spelled.is_some_and(|kind| kind.may_be_held(piece.side(), piece.side()))
}

/// Refuses a word after the hands that looks like more of them. In a line of a file, `b 2P p 31`
/// would otherwise lose a pawn, since `p 31` would be read as an operation.
fn check_not_split(mut cursor: Cursor<'_>, game: &Game) -> Result<(), TextError<BadPosition>> {
    cursor.skip_blanks();
    let word = cursor.word();
    let fits_in_hand = |&byte: &u8| {
        byte.is_ascii_digit() || (byte.is_ascii_alphabetic() && can_hold(game, Piece::plain(byte)))
    };
    let starts_with_letter = word.first().is_some_and(u8::is_ascii_alphabetic);
    if starts_with_letter && word.iter().all(fits_in_hand) {
        return Err(cursor.error_at_word(BadPosition::SplitHands));
    }
    Ok(())
}
