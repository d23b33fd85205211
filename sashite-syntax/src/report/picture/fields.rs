//! Writes what a caption says as the fields that follow the board in the usual text.

use super::caption::Caption;
use super::error::{BadPicture, PictureError};
use super::hands;
use super::labels::is_digit;
use super::snippet::Snippet;
use super::usual_text::UsualText;
use crate::error::{Expected, Found, Reason};
use crate::report::facts::Fact;
use crate::value::{CounterSlot, Dialect, Field, Game, Pockets, Side, Style};

/// A diagram writes this before the number that makruk has in place of an en passant square.
const BEFORE_COUNTING_LIMIT: &str = "-, with the counting limit ";

/// Adds all that follows the board.
pub(super) fn write(caption: &Caption<'_>, out: &mut UsualText<'_>) -> Result<(), PictureError> {
    match caption.game {
        Some(game @ &Game { dialect: Some(dialect), .. }) => {
            write_in_dialect(caption, game, dialect, out)
        }
        _ => write_in_feen(caption, out),
    }
}

fn write_in_feen(caption: &Caption<'_>, out: &mut UsualText<'_>) -> Result<(), PictureError> {
    out.insert(" ");
    hands::write_in_feen(caption, out)?;
    let turn = turn(caption, None)?;
    out.insert(" ");
    write_style(caption, turn, out)?;
    out.insert("/");
    write_style(caption, !turn, out)
}

fn write_in_dialect(
    caption: &Caption<'_>,
    game: &Game,
    dialect: &Dialect,
    out: &mut UsualText<'_>,
) -> Result<(), PictureError> {
    if dialect.pockets == Pockets::Read && game.has_hands() {
        hands::write_pockets(caption, game, out)?;
    }
    let turn = turn(caption, Some(dialect))?;
    out.insert(" ");
    match dialect.plain {
        Some(plain) => out.insert(plain.turns[turn as usize]),
        None => out.spell(char::from(dialect.turns[turn as usize][0]), caption.value(Fact::Turn)),
    }
    for &field in dialect.fields {
        match field {
            Field::Hands => {
                out.insert(" ");
                hands::write_in_sfen(caption, out)?;
            }
            Field::Counter(slot) => write_counter(caption, dialect, slot, out)?,
            _ => write_field(caption, field, out)?,
        }
    }
    Ok(())
}

/// The side to move. It is named as in a diagram, as `first` or `second`, or as in the usual text.
fn turn(caption: &Caption<'_>, dialect: Option<&Dialect>) -> Result<Side, PictureError> {
    let Some(value) = caption.value(Fact::Turn) else { return Ok(Side::First) };
    let is_written_for = |&side: &Side| match (dialect, value.text.as_bytes()) {
        (Some(Dialect { plain: Some(plain), .. }), _) => plain.turns[side as usize] == value.text,
        (Some(dialect), [letter]) => dialect.turns[side as usize].contains(letter),
        _ => false,
    };
    let is_named = |&side: &Side| value.is_word(caption.player_name(side)) || value.is_word(side);
    let sides = || Side::ALL.into_iter();
    let side = sides().find(is_named).or_else(|| sides().find(is_written_for));
    side.ok_or(value.error(BadPicture::UnknownPlayer))
}

/// Adds a blank and one of a plain game's counters.
fn write_counter(
    caption: &Caption<'_>,
    dialect: &Dialect,
    slot: CounterSlot,
    out: &mut UsualText<'_>,
) -> Result<(), PictureError> {
    let counter = dialect.counter(slot);
    out.insert(" ");
    match caption.value(Fact::Counter(counter, slot as usize)) {
        Some(value) => {
            check_stays_in_place(Field::Counter(slot), value)?;
            out.copy(value);
        }
        None => out.spell(counter.default, None),
    }
    Ok(())
}

fn write_style(
    caption: &Caption<'_>,
    side: Side,
    out: &mut UsualText<'_>,
) -> Result<(), PictureError> {
    let has_choice = caption.facts().any(|fact| matches!(fact, Fact::Style(_)));
    if !has_choice {
        out.spell(caption.default_of(Fact::Style(side)), None);
        return Ok(());
    }
    let Some(value) = caption.value(Fact::Style(side)) else {
        return Err(caption.at_end().error(BadPicture::NoStyle(side)));
    };
    // FEEN tells the turn by the case of its styles, so a wrong case would change the turn.
    if !Style::parse(value.text).is_ok_and(|style| style.side() == side) {
        return Err(value.error(BadPicture::Style(side)));
    }
    out.copy(value);
    Ok(())
}

/// Adds a blank and one field, unless the field is one that the usual text leaves out when empty.
fn write_field(
    caption: &Caption<'_>,
    field: Field,
    out: &mut UsualText<'_>,
) -> Result<(), PictureError> {
    let given = caption.value(Fact::Field(field));
    let is_check_count = matches!(field, Field::ChecksLeft | Field::ChecksGiven);
    if is_check_count && given.is_none_or(|value| value.text == "-") {
        return Ok(());
    }
    out.insert(" ");
    let Some(mut value) = given else {
        out.spell(caption.default_of(Fact::Field(field)), None);
        return Ok(());
    };
    if field == Field::Passed
        && let Some(limit) = value.strip_word(BEFORE_COUNTING_LIMIT)
    {
        value = limit.trim();
    }
    check_stays_in_place(field, value)?;
    out.copy(value);
    Ok(())
}

/// Refuses a value that the usual reader would take for another field, or for more than one. That
/// reader knows which fields were left out only by the look of those that are there.
fn check_stays_in_place(field: Field, value: Snippet<'_>) -> Result<(), PictureError> {
    let word = value.leading(|character| !character.is_whitespace());
    if word.text.len() < value.text.len() {
        return Err(value.after(word).trim().error(BadPicture::SecondWord));
    }
    let after_digits = value.after(value.leading(is_digit));
    let (stray, expected) = match field {
        Field::HalfmoveClock | Field::MoveNumber | Field::Counter(_)
            if !after_digits.text.is_empty() =>
        {
            (after_digits, Expected::Digit)
        }
        Field::Rights if !value.text.starts_with(is_letter_or_dash) => {
            (value, Expected::CastlingRight)
        }
        Field::ChecksLeft if !value.text.starts_with(is_digit) => (value, Expected::CheckCounts),
        Field::ChecksLeft if !after_digits.text.starts_with('+') => {
            (after_digits, Expected::CheckCounts)
        }
        Field::ChecksGiven if !value.text.starts_with('+') => (value, Expected::CheckCounts),
        _ => return Ok(()),
    };
    let reason = Reason::Unexpected(Found(stray.text.chars().next()), expected);
    Err(stray.first_char().error(BadPicture::Common(reason)))
}

const fn is_letter_or_dash(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '-'
}
