//! The fields of a declared game's FEN, which are checked for their form only.

use crate::error::{Expected, Missing, Reason, TextError};
use crate::layout::{CheckCounts, PositionBuf, VariantFields};
use crate::scan::Cursor;
use crate::value::{Coordinate, Field, prefix};

pub(super) fn scan(
    field: Field,
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError> {
    let present = cursor.enter(field);
    match (field, cursor.peek()) {
        (Field::Rights, Some(b'-' | b'A'..=b'Z' | b'a'..=b'z')) if present => {
            scan_rights(cursor, buffer)?
        }
        (Field::Rights, _) => buffer.fields.omit_pair(),
        (Field::Passed, _) if buffer.fields.omits_pair() => {}
        (Field::Passed, _) if present => scan_passed(cursor, buffer)?,
        (Field::Passed, _) => {
            return Err(cursor
                .within(Field::Whole)
                .error_since(cursor.at, Reason::MissingField(Missing::Passed)));
        }
        (Field::ChecksLeft, Some(b'0'..=b'9')) if cursor.word().contains(&b'+') => {
            buffer.fields.set_checks(CheckCounts::Left, Some(scan_counts(cursor)?));
        }
        (Field::ChecksGiven, Some(b'+')) => {
            cursor.at += 1;
            buffer.fields.set_checks(CheckCounts::Given, Some(scan_counts(cursor)?));
        }
        _ => {}
    }
    Ok(())
}

fn scan_rights(cursor: &mut Cursor<'_>, buffer: &mut PositionBuf) -> Result<(), TextError> {
    if cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let letters = &cursor.rest()[..buffer.game.rights_end(cursor.rest())];
    buffer.fields.set_castling(letters);
    cursor.at += letters.len();
    match cursor.peek() {
        Some(letter) if letters.contains(&letter) => Err(cursor.error_here(Reason::RepeatedRight)),
        Some(letter)
            if letters.len() == VariantFields::MOST_RIGHTS && buffer.game.is_right(letter) =>
        {
            Err(cursor.error_here(Reason::TooManyRights))
        }
        _ => cursor.leave(Expected::CastlingRight),
    }
}

fn scan_passed(cursor: &mut Cursor<'_>, buffer: &mut PositionBuf) -> Result<(), TextError> {
    if cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    } else if let Some(b'0'..=b'9') = cursor.peek() {
        check_no_leading_zero(*cursor)?;
        buffer.fields.set_count(Some(cursor.whole_number(Expected::Passed)?));
        return Ok(());
    }
    let word = cursor.word();
    let square =
        word.is_ascii().then(|| Coordinate::parse(prefix(word, word.len())).ok()).flatten();
    match square.filter(|square| square.rank().is_some()) {
        Some(square) if buffer.game.index(square).is_some() => {
            buffer.extras.en_passant = Some(square)
        }
        Some(_) => return Err(cursor.error_at_word(buffer.game.unknown_square())),
        None => return Err(cursor.unexpected(Expected::Passed)),
    }
    cursor.at += word.len();
    Ok(())
}

/// A number is kept by its value, so `03` could not be written back as it was given.
fn check_no_leading_zero(mut cursor: Cursor<'_>) -> Result<(), TextError> {
    let [b'0', b'0'..=b'9', ..] = cursor.rest() else { return Ok(()) };
    let start = cursor.at;
    cursor.number();
    Err(cursor.error_since(start, Reason::LeadingZero))
}

/// Reads `3+3`.
fn scan_counts(cursor: &mut Cursor<'_>) -> Result<[u8; 2], TextError> {
    let count = |cursor: &mut Cursor<'_>| {
        let (start, Some(b'0'..=b'9')) = (cursor.at, cursor.peek()) else {
            return Err(cursor.unexpected(Expected::CheckCounts));
        };
        check_no_leading_zero(*cursor)?;
        u8::try_from(cursor.number()).map_err(|_| cursor.error_since(start, Reason::TooManyChecks))
    };
    let first = count(cursor)?;
    if !cursor.eat(b'+') {
        return Err(cursor.unexpected(Expected::CheckCounts));
    }
    let second = count(cursor)?;
    cursor.leave(Expected::Blank).map(|()| [first, second])
}
