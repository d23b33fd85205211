//! One rank of a board.

use super::Cursor;
use crate::error::{Reason, TextError};
use crate::layout::Planes;
use crate::value::{Alphabet, Piece, State, Symbol, limits};

static FEEN: Alphabet = {
    let (mut alphabet, mut letter) = (Alphabet::DIGITS, b'A');
    alphabet.add_sign(b'+', State::Enhanced);
    alphabet.add_sign(b'-', State::Diminished);
    while letter <= b'Z' {
        alphabet.add_letter(letter, true);
        letter += 1;
    }
    alphabet
};

/// How much of a board has been read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) squares: usize,
    pub(crate) pieces: usize,
}

/// The inner loop of every board scanner. It reads one-digit counts and letters with their signs
/// into `squares`, as far as that reaches, and returns the last symbol that it read.
#[inline]
pub(crate) fn scan_run<'a>(
    alphabet: &'a Alphabet,
    cursor: &mut Cursor<'_>,
    tally: &mut Tally,
    squares: &mut [u8],
) -> &'a Symbol {
    // Locals and plain indexing: macros run this unoptimised, where every call costs.
    let (text, mut at) = (cursor.text, cursor.at);
    let (mut index, mut pieces) = (tally.squares, tally.pieces);
    let (length, room) = (text.len(), squares.len());
    let mut last = &Symbol::OTHER;
    while at < length {
        let symbol = &alphabet.0[text[at] as usize];
        if symbol.class & last.next == 0 {
            break;
        }
        if index < room {
            squares[index] = symbol.byte ^ last.sign;
        }
        index += symbol.squares as usize;
        pieces += symbol.pieces as usize;
        last = symbol;
        at += 1;
    }
    (cursor.at, tally.squares, tally.pieces) = (at, index, pieces);
    last
}

/// Reads a rank of FEEN, up to the first byte that is no part of a piece or a count.
#[inline(always)]
pub(super) fn scan_rank(
    cursor: &mut Cursor<'_>,
    tally: &mut Tally,
    planes: &mut Planes<'_>,
) -> Result<(), TextError> {
    loop {
        let start = cursor.at;
        let last = scan_run(&FEEN, cursor, tally, planes.bytes);
        let finished =
            !last.is_sign() && !matches!(cursor.peek(), Some(b'0'..=b'9' | b'^' | b'\''));
        if !finished {
            let piece;
            (cursor.at, *tally, piece) = finish_item(*cursor, *tally, last)?;
            piece.inspect(|&piece| planes.put(tally.squares - 1, piece));
        }
        if tally.squares > limits::SQUARES {
            return Err(cursor.error_since(start, Reason::TooManySquares));
        }
        if finished {
            return Ok(());
        }
    }
}

/// Reads a slash and the next rank, if that is `width` wide and the inner loop can read all of it.
/// Most ranks are like that, and it saves them a tenth of their time.
#[inline]
pub(super) fn eat_usual_rank(
    cursor: &mut Cursor<'_>,
    tally: &mut Tally,
    squares: &mut [u8],
    width: usize,
) -> bool {
    let (mut next, mut sum) = (*cursor, *tally);
    let usual = next.eat(b'/')
        && !scan_run(&FEEN, &mut next, &mut sum, squares).is_sign()
        && sum.squares == tally.squares + width
        && matches!(next.peek(), Some(b'/' | b' '));
    if usual {
        (cursor.at, *tally) = (next.at, sum);
    }
    usual
}

/// Reads in full the item at which the inner loop stopped: a longer count, a piece with a mark
/// after it, or a mistake. It takes and returns values so that the caller's stay in registers.
#[inline(never)]
fn finish_item(
    mut cursor: Cursor<'_>,
    mut tally: Tally,
    last: &Symbol,
) -> Result<(usize, Tally, Option<Piece>), TextError> {
    if last.is_sign() {
        cursor.at -= 1;
    } else if let Some(b'0'..=b'9') = cursor.peek() {
        if last.is_digit() {
            cursor.at -= 1;
            tally.squares -= usize::from(last.squares);
        }
        tally.squares += cursor.count(limits::SQUARES, Reason::TooManySquares)?;
        return Ok((cursor.at, tally, None));
    } else if last.is_letter() {
        cursor.at -= 1;
        cursor.at -= usize::from(matches!(cursor.previous(), Some(b'+' | b'-')));
        (tally.squares, tally.pieces) = (tally.squares - 1, tally.pieces - 1);
    }
    let piece = Piece::scan(&mut cursor)?;
    Ok((cursor.at, Tally { squares: tally.squares + 1, pieces: tally.pieces + 1 }, Some(piece)))
}
