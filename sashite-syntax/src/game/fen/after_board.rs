//! Reads the side to move and the counters, which every relative of FEN has, and the fields of a
//! declared game, which are checked for their form only. Its castling is in `declared_castling`.

use crate::game::buffer::PositionBuf;
use crate::game::declared_castling::scan_rights;
use crate::game::error::{BadPosition, NotInGame};
use crate::game::fields::CheckCounts;
use crate::game::notation::{Notation, PlainNotation, SquareNaming};
use crate::game::read_square::scan_square;
use crate::game::table::Game;
use crate::text::limits::EN_PASSANT_SQUARES;
use crate::text::{BadText, Cursor, Expected, Field, TextError, TextKind};
use crate::token::{Coordinate, Side};

/// Reads the side to move.
#[inline(always)]
pub(crate) fn scan_turn(
    cursor: &mut Cursor<'_>,
    notation: Notation,
) -> Result<Side, TextError<BadPosition>> {
    let board_end = cursor.at;
    if !cursor.enter(Field::Turn) {
        let missing = BadPosition::NoTurn;
        return Err(cursor.within(Field::Whole).error_at(missing, board_end, board_end));
    }
    let start = cursor.at;
    let letter = cursor.text[start];
    cursor.at += 1;
    // The second player has one letter. The first has one or two, as in `w` or `r` for red.
    let [first, second] = notation.turn_letters();
    let is_first = letter == first[0] || letter == first[first.len() - 1];
    let is_second = letter == second[0];
    if is_second && cursor.at_field_end() {
        Ok(Side::Second)
    } else if is_first && cursor.at_field_end() {
        Ok(Side::First)
    } else {
        Err(wrong_turn(cursor.moved_to(start), is_first || is_second))
    }
}

/// The error for the word at the cursor, which is not a side to move.
#[cold]
fn wrong_turn(cursor: Cursor<'_>, first_letter_is_valid: bool) -> TextError<BadPosition> {
    if [b"white", b"black"].iter().any(|word| cursor.word().eq_ignore_ascii_case(*word)) {
        cursor.error_at_word(BadPosition::TurnAsWord)
    } else if first_letter_is_valid {
        cursor.moved_to(cursor.at + 1).unexpected(Expected::Blank)
    } else {
        cursor.unexpected(Expected::Turn)
    }
}

/// Reads a counter, if one follows. In a file, an operation may follow instead, or a lone `-`.
#[inline(always)]
pub(crate) fn scan_counter(
    cursor: &mut Cursor<'_>,
    field: Field,
    notation: Notation,
) -> Result<Option<u32>, TextError<BadPosition>> {
    let in_line = matches!(cursor.text_kind, TextKind::Line);
    if in_line && cursor.enter(field) {
        cursor.eat_word(b"-");
    }
    let present = cursor.enter(field)
        && match cursor.text[cursor.at] {
            b'0'..=b'9' => true,
            // In a declared game's FEN, a `+` starts the checks given, as in `+0+0`.
            b'+' => !notation.has_variant_fields(),
            // These look like the start of a number, so they are refused as a bad counter.
            b'-' | b'.' => true,
            // In a file, anything else starts the rest of the line.
            _ => !in_line,
        };
    if !present {
        return Ok(None);
    }
    let start = cursor.at;
    match scan_number(cursor, Expected::Digit) {
        Ok(number) => Ok(Some(number)),
        Err(error) => Err(three_check_error(cursor.moved_to(start), notation).unwrap_or(error)),
    }
}

/// Reads a field that is a number.
#[inline(always)]
fn scan_number(cursor: &mut Cursor<'_>, expected: Expected) -> Result<u32, TextError<BadPosition>> {
    let start = cursor.at;
    let value = cursor.number();
    if cursor.at == start || !cursor.at_field_end() {
        return Err(cursor.unexpected(expected));
    }
    u32::try_from(value).map_err(|_| cursor.error_since(start, BadPosition::CounterTooLarge))
}

/// The error for standard chess, if the next word is `3+3` or `+0+0` as three-check chess has.
#[cold]
pub(crate) fn three_check_error(
    cursor: Cursor<'_>,
    notation: Notation,
) -> Option<TextError<BadPosition>> {
    let found = matches!(cursor.word(), [b'0'..=b'9', b'+', b'0'..=b'9'] | [b'+', _, b'+', _]);
    if !found || !notation.is_chess() {
        return None;
    }
    let reason = BadPosition::Variant("the check counts of three-check chess");
    Some(cursor.within(Field::Whole).error_at_word(reason))
}

/// If the cursor is at a `+` that ends a piece, as in `P+8`, the letter that it follows.
#[cold]
pub(crate) fn letter_before_trailing_plus(cursor: Cursor<'_>) -> Option<u8> {
    if cursor.peek() != Some(b'+') {
        return None;
    }
    let letter = cursor.previous().filter(u8::is_ascii_alphabetic)?;
    let next = cursor.moved_to(cursor.at + 1);
    let ends_piece =
        next.at_field_end() || matches!(next.peek(), Some(b'0'..=b'9' | b'/' | b'[' | b']'));
    ends_piece.then_some(letter)
}

/// Reads the word for a side. If the text leaves it out, the first player is to move.
pub(crate) fn scan_declared_turn(
    cursor: &mut Cursor<'_>,
    game: &'static Game,
    plain: &PlainNotation,
) -> Result<Side, TextError<BadPosition>> {
    if !cursor.enter(Field::DeclaredTurn) {
        return Ok(Side::First);
    }
    let word = cursor.word();
    for side in Side::ALL {
        if word == plain.turns[side as usize].as_bytes() {
            cursor.at += word.len();
            return Ok(side);
        }
    }
    if cursor.text_kind == TextKind::Line && is_operation_name(word, plain) {
        return Ok(Side::First);
    }
    Err(wrong_declared_turn(*cursor, game, plain))
}

/// The error for the word at the cursor, which is neither player's.
#[cold]
fn wrong_declared_turn(
    cursor: Cursor<'_>,
    game: &'static Game,
    plain: &PlainNotation,
) -> TextError<BadPosition> {
    let word = cursor.word();
    for turn in plain.turns {
        // As in `x0 1`, the word is right, and the blank after it is what went wrong.
        if let Some([next, ..]) = word.strip_prefix(turn.as_bytes())
            && !next.is_ascii_alphabetic()
        {
            return cursor.moved_to(cursor.at + turn.len()).unexpected(Expected::Blank);
        }
    }
    if word[0].is_ascii_graphic() {
        cursor.error_at_word(BadPosition::NotInGame(game, NotInGame::Turn))
    } else {
        cursor.unexpected(Expected::DeclaredTurn)
    }
}

/// Whether a word right after the board of a line starts an operation, such as `bm`. It does not
/// if it could be a mistyped side to move, such as `xo` for `o`, which would otherwise give the wrong
/// player the move.
fn is_operation_name(word: &[u8], plain: &PlainNotation) -> bool {
    let [[first], [second]] = plain.turns.map(str::as_bytes) else {
        // Any name could be a typo for a longer word, so the line needs that word or a `;`.
        return false;
    };
    let could_be_in_fields = |byte: &u8| {
        byte.is_ascii_digit()
            || byte.eq_ignore_ascii_case(first)
            || byte.eq_ignore_ascii_case(second)
    };
    let is_colour = word.eq_ignore_ascii_case(b"white") || word.eq_ignore_ascii_case(b"black");
    let is_name = word.len() > 1
        && word[0].is_ascii_alphabetic()
        && word.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name && !is_colour && !word.iter().all(could_be_in_fields)
}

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
