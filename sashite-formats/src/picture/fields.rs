//! Writes what a caption says as the fields that follow the board in the usual text.

use sashite_syntax::game::{Game, Notation, Spelling, WrittenPiece};
use sashite_syntax::report::{Fact, HeldItem};
use sashite_syntax::text::{Expected, Field, Found, limits};
use sashite_syntax::token::{Side, Style};

use super::caption::Facts;
use super::error::{Flaw, Problem};
use super::snippet::{Snippet, is_digit};
use super::usual_text::UsualText;

/// A diagram writes this before the number that makruk has in place of an en passant square.
const BEFORE_COUNTING_LIMIT: &str = "-, with the counting limit ";
/// The value of an empty hand, and of a field that says nothing.
const NOTHING: &str = "-";

/// Adds all that follows the board.
pub(super) fn write(facts: &Facts<'_>, out: &mut UsualText) -> Result<(), Flaw> {
    match facts.game {
        Some(game) if !game.notation.is_feen() => write_like_fen(facts, game, out),
        _ => write_in_feen(facts, out),
    }
}

/// Adds the hands and styles, as in ` 2P/b C/c`.
fn write_in_feen(facts: &Facts<'_>, out: &mut UsualText) -> Result<(), Flaw> {
    for (before, side) in [(" ", Side::First), ("/", Side::Second)] {
        out.insert(before);
        for (text, _) in read_hand(facts, side)? {
            out.copy(text);
        }
    }
    let turn = read_turn(facts, Notation::Feen)?;
    out.insert(" ");
    write_style(facts, turn, out)?;
    out.insert("/");
    write_style(facts, !turn, out)
}

/// Adds the fields of FEN or one of its relatives, as in ` w KQkq -`.
fn write_like_fen(facts: &Facts<'_>, game: &Game, out: &mut UsualText) -> Result<(), Flaw> {
    let notation = game.notation;
    if game.has_hands() && !notation.is_sfen() {
        write_pockets(facts, game, out)?;
    }
    let turn = notation.turn_word(read_turn(facts, notation)?);
    out.insert(" ");
    match facts.value(Fact::Turn) {
        Some(value) => out.respell(value, turn),
        None => out.insert(turn),
    }
    if notation.is_sfen() {
        write_sfen_hands(facts, out)?;
    }
    for &(fact, value) in &facts.values {
        if let Fact::Field(_) | Fact::Counter(..) = fact {
            write_field(facts, fact, value, out)?;
        }
    }
    Ok(())
}

/// The side to move. It is named as in a diagram, as `first` or `second`, or as in the usual text.
fn read_turn(facts: &Facts<'_>, notation: Notation) -> Result<Side, Flaw> {
    let Some(value) = facts.value(Fact::Turn) else { return Ok(Side::First) };
    let names = Side::ALL.map(|side| facts.player_name(side));
    let is_named =
        |&side: &Side| value.is_word(&names[side as usize]) || value.is_word(&side.to_string());
    let is_written_for = |&side: &Side| notation.reads_as_turn(value.text, side);
    let sides = || Side::ALL.into_iter();
    let side = sides().find(is_named).or_else(|| sides().find(is_written_for));
    side.ok_or(value.error(Problem::UnknownPlayer { names }))
}

fn write_style(facts: &Facts<'_>, side: Side, out: &mut UsualText) -> Result<(), Flaw> {
    let has_choice = facts.values.iter().any(|(fact, _)| matches!(fact, Fact::Style(_)));
    if !has_choice {
        out.insert(&facts.default_of(Fact::Style(side)));
        return Ok(());
    }
    let Some(value) = facts.value(Fact::Style(side)) else {
        return Err(facts.end.error(Problem::NoStyle(side)));
    };
    // FEEN tells the turn by the case of its styles, so a wrong case would change the turn.
    if !Style::parse(value.text).is_ok_and(|style| style.side() == side) {
        return Err(value.error(Problem::Style(side)));
    }
    out.copy(value);
    Ok(())
}

/// Adds the hands as in ` 2Pb`, or ` -`.
fn write_sfen_hands(facts: &Facts<'_>, out: &mut UsualText) -> Result<(), Flaw> {
    let items = read_both_hands(facts)?;
    out.insert(" ");
    if items.is_empty() {
        out.insert(NOTHING);
    }
    for (text, _) in items {
        out.copy(text);
    }
    Ok(())
}

/// Adds the hands as in `[PPb]`.
fn write_pockets(facts: &Facts<'_>, game: &Game, out: &mut UsualText) -> Result<(), Flaw> {
    out.insert("[");
    for (text, item) in read_both_hands(facts)? {
        // A diagram shows `+R` in a hand even if the game spells it `R~`.
        let written = match item.written {
            WrittenPiece::Spelled(Spelling { piece, tilde: false }) => {
                WrittenPiece::Spelled(game.spelling(piece))
            }
            other => other,
        };
        out.respell(text, &written.to_string().repeat(item.count));
    }
    out.insert("]");
    Ok(())
}

/// Reads both hands for a notation that has one list, in which a piece's case says who holds it.
/// A piece in the wrong case is refused, since it would move to the other hand.
fn read_both_hands<'t>(facts: &Facts<'t>) -> Result<Vec<(Snippet<'t>, HeldItem)>, Flaw> {
    let mut items = Vec::new();
    for side in Side::ALL {
        let hand = read_hand(facts, side)?;
        if let Some((text, _)) = hand.iter().find(|(_, item)| item.side != side) {
            return Err(text.error(Problem::OpponentsPiece(side)));
        }
        items.extend(hand);
    }
    Ok(items)
}

/// The items of one hand, each with its text. They may have blanks between them.
fn read_hand<'t>(facts: &Facts<'t>, side: Side) -> Result<Vec<(Snippet<'t>, HeldItem)>, Flaw> {
    let mut items = Vec::new();
    let hand = facts.value(Fact::Hand(side)).filter(|hand| hand.text != NOTHING);
    let Some(mut rest) = hand else { return Ok(items) };
    let mut total = 0;
    while !rest.text.is_empty() {
        let item = HeldItem::read(rest.text, facts.game)
            .map_err(|error| rest.part(&rest.text[error.span()]).error(Problem::HandItem(error)))?;
        let text = rest.part(&rest.text[..item.len]);
        // Pockets repeat a piece for its count, so the limit is checked before they are written.
        total += item.count;
        if total > limits::HAND_PIECES {
            return Err(text.error(Problem::HandTooLarge));
        }
        rest = rest.after(text).trim();
        items.push((text, item));
    }
    Ok(items)
}

/// Adds a blank and one field, unless the field is one that the usual text leaves out when empty.
fn write_field(
    facts: &Facts<'_>,
    fact: Fact,
    given: Option<Snippet<'_>>,
    out: &mut UsualText,
) -> Result<(), Flaw> {
    let is_check_count = matches!(fact, Fact::Field(Field::ChecksLeft | Field::ChecksGiven));
    if is_check_count && given.is_none_or(|value| value.text == NOTHING) {
        return Ok(());
    }
    out.insert(" ");
    let Some(mut value) = given else {
        out.insert(&facts.default_of(fact));
        return Ok(());
    };
    if fact == Fact::Field(Field::DeclaredEnPassant)
        && let Some(limit) = value.strip_word(BEFORE_COUNTING_LIMIT)
    {
        value = limit.trim();
    }
    check_stays_in_place(fact, value)?;
    out.copy(value);
    Ok(())
}

/// Refuses a value that the usual reader would take for another field, or for more than one. That
/// reader knows which fields were left out only by the look of those that are there.
fn check_stays_in_place(fact: Fact, value: Snippet<'_>) -> Result<(), Flaw> {
    let word = value.leading(|character| !character.is_whitespace());
    if word.text.len() < value.text.len() {
        return Err(value.after(word).trim().error(Problem::SecondWord));
    }
    let after_digits = value.after(value.leading(is_digit));
    let (stray, expected) = match fact {
        Fact::Field(Field::HalfmoveClock | Field::MoveNumber) | Fact::Counter(..)
            if !after_digits.text.is_empty() =>
        {
            (after_digits, Expected::Digit)
        }
        Fact::Field(Field::DeclaredCastling) if !value.text.starts_with(is_letter_or_dash) => {
            (value, Expected::CastlingRight)
        }
        Fact::Field(Field::ChecksLeft) if !value.text.starts_with(is_digit) => {
            (value, Expected::CheckCounts)
        }
        Fact::Field(Field::ChecksLeft) if !after_digits.text.starts_with('+') => {
            (after_digits, Expected::CheckCounts)
        }
        Fact::Field(Field::ChecksGiven) if !value.text.starts_with('+') => {
            (value, Expected::CheckCounts)
        }
        _ => return Ok(()),
    };
    let problem = Problem::Unexpected(Found(stray.text.chars().next()), expected);
    Err(stray.first_char().error(problem))
}

const fn is_letter_or_dash(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '-'
}
