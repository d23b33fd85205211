//! SFEN's hands: one field, in which a piece's case says who holds it.

use crate::error::{Expected, Fault, Mistake};
use crate::layout::Setup;
use crate::scan::Cursor;
use crate::value::{Field, Game, Piece, Source, limits};

#[inline]
pub(super) fn scan(cursor: &mut Cursor<'_>, setup: &mut Setup) -> Result<(), Mistake> {
    let (game, mut totals) = (setup.game, [0; 2]);
    let any = cursor.enter(Field::Hands) && !cursor.eat_dash(Expected::Blank)?;
    while any && !cursor.at_field_end() {
        let start = cursor.at;
        let count = cursor.count_in_hand()?;
        let piece = match cursor.peek() {
            Some(letter) if can_hold(game, letter) => Piece::plain(letter),
            Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => {
                return Err(cursor.fault_here(Fault::NotHeld(char::from(letter), game)));
            }
            Some(b'+') => return Err(cursor.fault_here(Fault::PromotedInHand)),
            _ => return Err(cursor.unexpected(Expected::ShogiHand)),
        };
        cursor.at += 1;
        totals[piece.side() as usize] += count;
        if totals[piece.side() as usize] > limits::HAND_PIECES {
            return Err(cursor.fault_since(start, Fault::HandTooLarge));
        }
        setup.change_hand(piece.side(), piece, count as isize);
    }
    if matches!(cursor.source, Source::Line) { check_not_split(*cursor, game) } else { Ok(()) }
}

fn can_hold(game: &Game, letter: u8) -> bool {
    letter.is_ascii_alphabetic()
        && game.kind_of(Piece::plain(letter)).is_some_and(|kind| kind.in_hand)
}

/// In a file, `b 2P p 31` would otherwise lose a pawn to an operation named `p`.
fn check_not_split(mut cursor: Cursor<'_>, game: &Game) -> Result<(), Mistake> {
    cursor.skip_blanks();
    let word = cursor.word();
    let split = word.first().is_some_and(u8::is_ascii_alphabetic)
        && word.iter().all(|&byte| byte.is_ascii_digit() || can_hold(game, byte));
    if split { Err(cursor.fault_at_word(Fault::SplitHands)) } else { Ok(()) }
}
