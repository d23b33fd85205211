//! Reads the fields of a declared game's FEN, which are checked for their form only. The letters of
//! its castling field are in `declared_castling`.

use super::fields::scan_number;
use crate::game::buffer::PositionBuf;
use crate::game::declared_castling::scan_rights;
use crate::game::error::{BadPosition, NotInGame};
use crate::game::fields::CheckCounts;
use crate::game::notation::SquareNaming;
use crate::game::read_square::scan_square;
use crate::game::table::Game;
use crate::text::limits::EN_PASSANT_SQUARES;
use crate::text::{BadText, Cursor, Expected, Field, TextError};
use crate::token::Coordinate;

/// Reads `field`, if the text has it.
///
/// The castling rights and the passed square are a pair: a text has both of them or neither.
pub(crate) fn scan_declared_field(
    field: Field,
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadPosition>> {
    let present = cursor.enter(field);
    let next = cursor.peek();
    match field {
        Field::DeclaredCastling => {
            if present && matches!(next, Some(b'-' | b'A'..=b'Z' | b'a'..=b'z')) {
                scan_rights(cursor, buffer.game, &mut buffer.fields)?;
            } else {
                buffer.fields.omit_pair();
            }
        }
        Field::DeclaredEnPassant if !buffer.fields.omits_pair() => {
            if !present {
                let missing = BadPosition::NoEnPassant;
                return Err(cursor.within(Field::Whole).error_since(cursor.at, missing));
            }
            scan_passed(cursor, buffer)?;
        }
        // Only its `+` tells `3+3` from the counter that may stand in the same place.
        Field::ChecksLeft if matches!(next, Some(b'0'..=b'9')) && cursor.word().contains(&b'+') => {
            let counts = scan_check_counts(cursor)?;
            buffer.fields.set_checks(CheckCounts::Left, Some(counts));
        }
        Field::ChecksGiven if next == Some(b'+') => {
            cursor.at += 1;
            let counts = scan_check_counts(cursor)?;
            buffer.fields.set_checks(CheckCounts::Given, Some(counts));
        }
        _ => {}
    }
    Ok(())
}

/// Reads the field in which chess has its en passant square: `-`, squares, or a number.
fn scan_passed(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadPosition>> {
    if cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let game = buffer.game;
    let word = cursor.word();
    // A square of USI starts with a digit too.
    let is_usi_square = game.uses_usi() && word.last().is_some_and(u8::is_ascii_alphabetic);
    if matches!(word, [b'0'..=b'9', ..]) && !is_usi_square {
        check_no_leading_zero(*cursor)?;
        let count = scan_number(cursor, Expected::DeclaredEnPassant)?;
        buffer.fields.set_counting_limit(Some(count));
        return Ok(());
    }
    let first = scan_passed_square(cursor, game)?;
    buffer.common.en_passant = Some(first);

    let mut count = 1;
    while cursor.peek().is_some_and(|byte| byte.is_ascii_alphanumeric()) {
        let start = cursor.at;
        let square = scan_passed_square(cursor, game)?;
        if square == first || buffer.fields.further_passed().any(|earlier| earlier == square) {
            return Err(cursor.error_since(start, BadPosition::RepeatedPassed));
        }
        if count == EN_PASSANT_SQUARES {
            return Err(cursor.error_since(start, BadPosition::TooManyPassed));
        }
        buffer.fields.add_passed(count, square);
        count += 1;
    }
    cursor.leave(Expected::Blank)
}

/// Reads one of the game's squares, which another may follow with no blank, as in `c5d6`.
fn scan_passed_square(
    cursor: &mut Cursor<'_>,
    game: &'static Game,
) -> Result<Coordinate, TextError<BadPosition>> {
    if game.naming != SquareNaming::Cell {
        return Ok(game.coordinate(scan_square(game, cursor)?));
    }
    let word = cursor.word();
    let ends_name = |pair: &[u8]| matches!(pair, [b'0'..=b'9', b'a'..=b'z']);
    let len = word.windows(2).position(ends_name).map_or(word.len(), |last| last + 1);
    let Some(square) = parse_square(&word[..len]) else {
        return Err(cursor.unexpected(Expected::DeclaredEnPassant));
    };
    let start = cursor.at;
    cursor.at += len;
    if game.index(square).is_none() {
        return Err(cursor.error_since(start, BadPosition::NotInGame(game, NotInGame::Square)));
    }
    Ok(square)
}

/// The coordinate that `word` spells, if it has a rank as well as a file.
fn parse_square(word: &[u8]) -> Option<Coordinate> {
    let square = Coordinate::scan_whole(&mut Cursor::new(str::from_utf8(word).ok()?)).ok()?;
    square.rank().is_some().then_some(square)
}

/// Refuses a number such as `03`. Only its value is kept, so it could not be written back as given.
fn check_no_leading_zero(mut cursor: Cursor<'_>) -> Result<(), TextError<BadPosition>> {
    let [b'0', b'0'..=b'9', ..] = cursor.rest() else { return Ok(()) };
    let start = cursor.at;
    cursor.number();
    Err(cursor.text_error(BadText::LeadingZero, start, cursor.at))
}

/// Reads a count of checks for each side, as in `3+3`.
fn scan_check_counts(cursor: &mut Cursor<'_>) -> Result<[u8; 2], TextError<BadPosition>> {
    let first = scan_check_count(cursor)?;
    if !cursor.eat(b'+') {
        return Err(cursor.unexpected(Expected::CheckCounts));
    }
    let second = scan_check_count(cursor)?;
    cursor.leave(Expected::Blank)?;
    Ok([first, second])
}

fn scan_check_count(cursor: &mut Cursor<'_>) -> Result<u8, TextError<BadPosition>> {
    let Some(b'0'..=b'9') = cursor.peek() else {
        return Err(cursor.unexpected(Expected::CheckCounts));
    };
    check_no_leading_zero(*cursor)?;
    let start = cursor.at;
    let count = cursor.number();
    u8::try_from(count).map_err(|_| cursor.error_since(start, BadPosition::TooManyChecks))
}
