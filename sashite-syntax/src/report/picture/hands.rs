//! Writes the hands of a caption, which are spelt as in FEEN, in the form that each notation has.

use super::caption::Caption;
use super::error::{BadPicture, PictureError};
use super::snippet::Snippet;
use super::usual_text::UsualText;
use crate::error::{Expected, Reason, TextError};
use crate::report::facts::Fact;
use crate::scan::Cursor;
use crate::value::{Game, Piece, Side, Spelling, WrittenPiece, limits};

const EMPTY_HAND: &str = "-";

/// A piece with its count, such as `2P`.
struct HeldItem<'t> {
    text: Snippet<'t>,
    written: WrittenPiece,
    side: Side,
    count: usize,
}

/// Adds the hands as in `2P/b`.
pub(super) fn write_in_feen(
    caption: &Caption<'_>,
    out: &mut UsualText<'_>,
) -> Result<(), PictureError> {
    for side in Side::ALL {
        if side == Side::Second {
            out.insert("/");
        }
        for_each_item(caption, side, |item| {
            out.copy(item.text);
            Ok(())
        })?;
    }
    Ok(())
}

/// Adds the hands as in `2Pb`, or `-`.
pub(super) fn write_in_sfen(
    caption: &Caption<'_>,
    out: &mut UsualText<'_>,
) -> Result<(), PictureError> {
    if Side::ALL.into_iter().all(|side| held(caption, side).is_none()) {
        out.insert(EMPTY_HAND);
    }
    for_each_own_item(caption, |item| out.copy(item.text))
}

/// Adds the hands as in `[PPb]`.
pub(super) fn write_pockets(
    caption: &Caption<'_>,
    game: &Game,
    out: &mut UsualText<'_>,
) -> Result<(), PictureError> {
    out.insert("[");
    for_each_own_item(caption, |item| {
        // A diagram shows `+R` in a hand even if the game spells it `R~`.
        let written = match item.written {
            WrittenPiece::Spelled(Spelling { piece, tilde: false }) => {
                WrittenPiece::Spelled(game.spelling(piece))
            }
            other => other,
        };
        for _ in 0..item.count {
            out.spell(written, Some(item.text));
        }
    })?;
    out.insert("]");
    Ok(())
}

/// The text of a hand, unless it is empty or has no line.
fn held<'t>(caption: &Caption<'t>, side: Side) -> Option<Snippet<'t>> {
    caption.value(Fact::Hand(side)).filter(|hand| hand.text != EMPTY_HAND)
}

/// Visits both hands for a notation that has one list, in which a piece's case says who holds it.
/// A piece in the wrong case is refused, since it would move to the other hand.
fn for_each_own_item(
    caption: &Caption<'_>,
    mut visit: impl FnMut(HeldItem<'_>),
) -> Result<(), PictureError> {
    for side in Side::ALL {
        for_each_item(caption, side, |item| {
            if item.side != side {
                return Err(item.text.error(BadPicture::OpponentsPiece(side)));
            }
            visit(item);
            Ok(())
        })?;
    }
    Ok(())
}

/// Visits the items of one hand, which may have blanks between them.
fn for_each_item(
    caption: &Caption<'_>,
    side: Side,
    mut visit: impl FnMut(HeldItem<'_>) -> Result<(), PictureError>,
) -> Result<(), PictureError> {
    let Some(mut rest) = held(caption, side) else { return Ok(()) };
    let mut total = 0;
    while !rest.text.is_empty() {
        let item = leading_item(rest, caption.game)?;
        // Pockets repeat a piece for its count, so the limit is checked before they are written.
        total += item.count;
        if total > limits::HAND_PIECES {
            return Err(item.text.error(BadPicture::Common(Reason::HandTooLarge)));
        }
        rest = rest.after(item.text).trim();
        visit(item)?;
    }
    Ok(())
}

/// Reads the item that `text` starts with.
fn leading_item<'t>(text: Snippet<'t>, game: Option<&Game>) -> Result<HeldItem<'t>, PictureError> {
    let mut cursor = Cursor::new(text.text);
    let in_picture = |error: TextError| {
        let at_fault = text.part(&text.text[error.start as usize..error.end]);
        at_fault.error(BadPicture::Common(error.reason))
    };
    let count = cursor.count_in_hand().map_err(in_picture)?;
    if let Some(character) = cursor.peek()
        && let Some(piece) = game.and_then(|game| game.piece_with_character(character))
    {
        let text = text.part(&text.text[..=cursor.at]);
        let written = WrittenPiece::Character(character);
        return Ok(HeldItem { text, written, side: piece.side(), count });
    }
    if !matches!(cursor.peek(), Some(b'A'..=b'Z' | b'a'..=b'z' | b'+' | b'-')) {
        return Err(in_picture(cursor.unexpected(Expected::HandItem)));
    }
    let piece = Piece::scan(&mut cursor).map_err(in_picture)?;
    let tilde = piece == piece.unmarked() && cursor.eat(b'~');
    let spelling = Spelling { piece: if tilde { piece.enhance() } else { piece }, tilde };
    let text = text.part(&text.text[..cursor.at]);
    Ok(HeldItem { text, written: WrittenPiece::Spelled(spelling), side: piece.side(), count })
}
