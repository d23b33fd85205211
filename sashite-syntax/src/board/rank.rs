//! Scans one rank of a board. FEEN and each game's FEN differ only in their [`Alphabet`].
//!
//! [`scan_run`] is the fast path, which reads the usual bytes through a table. Whatever stops it
//! in the middle of a rank goes to the slow path, [`finish_item`]. That scan keeps only totals, so
//! the checks and errors that need details read the text again, by ranks or by pieces.

use core::iter;
use core::ops::Range;

use super::error::BadBoard;
use super::layout::Planes;
use super::shape::Rank;
use crate::text::{Cursor, Field, TextError, limits};
use crate::token::{Piece, State};

// Each class of symbol is one bit, so that a single `&` tests whether it may follow another.
const DIGIT: u8 = 1;
const SIGN: u8 = 2;
/// A letter that a sign may precede.
const LETTER: u8 = 4;
/// A letter that never has a sign.
const BARE_LETTER: u8 = 8;
/// The character that a game writes for one empty square.
const EMPTY: u8 = 16;
const SLASH: u8 = 32;

/// What one byte of a rank does.
///
/// The scanner is branch-free: it applies every field, and a field that does not concern the byte
/// is zero. It never asks which class of byte it has, since the processor could not predict the
/// answer. The alignment makes a symbol one machine word, which is loaded in one step.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(crate) struct Symbol {
    /// For a letter, the `Piece::byte` of the unmarked piece.
    pub(crate) byte: u8,
    /// For `+` or `-`, the bits to flip in the next letter's `byte` to give it that state.
    pub(crate) sign: u8,
    /// One of the class bits, or zero for a byte that has no place in a rank.
    pub(crate) class: u8,
    /// The classes that may follow.
    pub(crate) next: u8,
    /// The number of squares that it covers.
    pub(crate) squares: u8,
    /// The number of pieces that it places: 1 for a letter, and otherwise 0.
    pub(crate) pieces: u8,
    /// The number of ranks that it ends: 1 for a slash, and otherwise 0.
    pub(crate) ranks: u8,
}

impl Symbol {
    /// A byte that is no digit, sign or letter, at which the scanner stops. Any class may follow
    /// it, so it also stands in for the symbol before the first byte.
    const OTHER: Self =
        Self { byte: 0, sign: 0, class: 0, next: u8::MAX, squares: 0, pieces: 0, ranks: 0 };

    pub(crate) const fn is_digit(&self) -> bool {
        self.class == DIGIT
    }

    pub(crate) const fn is_sign(&self) -> bool {
        self.class == SIGN
    }

    pub(crate) const fn is_letter(&self) -> bool {
        self.pieces == 1
    }
}

/// The symbol for each of the 256 bytes.
pub(crate) struct Alphabet(pub(crate) [Symbol; 256]);

impl Alphabet {
    /// The digits 1 to 9 alone. A digit may not follow another.
    pub(crate) const DIGITS: Self = {
        let mut symbols = [Symbol::OTHER; 256];
        let mut squares = 1;
        while squares <= 9 {
            let digit = Symbol { class: DIGIT, next: !DIGIT, squares, ..Symbol::OTHER };
            symbols[(b'0' + squares) as usize] = digit;
            squares += 1;
        }
        Self(symbols)
    };

    /// Adds the slash, so that a run goes on from one rank to the next.
    pub(crate) const fn add_slash(&mut self) {
        self.0[b'/' as usize] = Symbol { class: SLASH, ranks: 1, ..Symbol::OTHER };
    }

    /// Adds `byte` as the sign that gives `state` to the letter after it.
    pub(crate) const fn add_sign(&mut self, byte: u8, state: State) {
        // A state has the same bits in every piece, so any letter shows which ones change.
        let sample = Piece::plain(b'A');
        let sign = sample.byte() ^ sample.with_state(state).byte();
        self.0[byte as usize] = Symbol { class: SIGN, next: LETTER, sign, ..Symbol::OTHER };
    }

    /// Adds a character that stands for `piece`, and for nothing else in its other case.
    pub(crate) const fn add_character(&mut self, character: u8, piece: Piece) {
        let byte = piece.byte();
        self.0[character as usize] =
            Symbol { byte, class: BARE_LETTER, squares: 1, pieces: 1, ..Symbol::OTHER };
    }

    /// Adds a character that stands for one empty square.
    pub(crate) const fn add_empty(&mut self, character: u8) {
        self.0[character as usize] = Symbol { class: EMPTY, squares: 1, ..Symbol::OTHER };
    }

    /// Adds a letter in both cases. Once a call has allowed it a sign, later calls keep that.
    pub(crate) const fn add_letter(&mut self, upper: u8, signed: bool) {
        let signed = signed || self.0[upper as usize].class == LETTER;
        let class = if signed { LETTER } else { BARE_LETTER };
        let letter = Symbol { class, squares: 1, pieces: 1, ..Symbol::OTHER };
        let lower = upper.to_ascii_lowercase();
        self.0[upper as usize] = Symbol { byte: Piece::plain(upper).byte(), ..letter };
        self.0[lower as usize] = Symbol { byte: Piece::plain(lower).byte(), ..letter };
    }
}

/// What each byte means in a rank of FEEN.
static FEEN_ALPHABET: Alphabet = {
    let mut alphabet = Alphabet::DIGITS;
    alphabet.add_sign(b'+', State::Enhanced);
    alphabet.add_sign(b'-', State::Diminished);
    let mut letter = b'A';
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
    /// The number of squares at which the current rank must end, if the ranks have a known width.
    pub(crate) rank_end: usize,
}

/// The inner loop of every board scanner. It reads one-digit counts, and letters with their signs,
/// and returns the last symbol that it read.
///
/// Pieces are written to `squares`. Those beyond its end are only counted.
///
/// Given the `width` of all ranks and an alphabet with a slash, it also reads each slash that is due,
/// since the processor cannot predict where a rank's text ends. A `width` of 0 reads one rank.
#[inline]
pub(crate) fn scan_run<'a>(
    alphabet: &'a Alphabet,
    cursor: &mut Cursor<'_>,
    tally: &mut Tally,
    squares: &mut [u8],
    width: usize,
) -> &'a Symbol {
    // The loop uses locals and plain indexing, because macros run it unoptimised, where an
    // iterator or a method would cost a call for each byte.
    let text = cursor.text;
    let text_len = text.len();
    let room = squares.len();
    let mut at = cursor.at;
    let mut index = tally.squares;
    let mut pieces = tally.pieces;
    let mut rank_end = tally.rank_end;
    let mut last = &Symbol::OTHER;
    // The loop is table-driven. It never branches on whether a byte is a digit, a sign or a
    // letter, because the processor could not predict that. Every symbol takes the same steps.
    while at < text_len {
        let symbol = &alphabet.0[text[at] as usize];
        // Stop at a byte whose class may not follow the last symbol.
        if symbol.class & last.next == 0 {
            break;
        }
        if width > 0 {
            // Stop at a slash that is not due, as none is after the last rank. Only a slash has a factor
            // other than zero here.
            if symbol.ranks as usize * (index ^ rank_end) != 0
                || (index >= room && symbol.ranks > 0)
            {
                break;
            }
            rank_end += symbol.ranks as usize * width;
        }
        // A letter writes its piece, with the state of any sign before it. A digit or a sign
        // writes zero, which is an empty square.
        if index < room {
            squares[index] = symbol.byte ^ last.sign;
        }
        index += symbol.squares as usize;
        pieces += symbol.pieces as usize;
        last = symbol;
        at += 1;
    }
    cursor.at = at;
    tally.squares = index;
    tally.pieces = pieces;
    tally.rank_end = rank_end;
    last
}

/// Reads a rank of FEEN, up to the first byte that is no part of a piece or a count.
///
/// Inlining is forced so that the caller's cursor and tally stay in registers.
#[inline(always)]
pub(crate) fn scan_rank(
    cursor: &mut Cursor<'_>,
    tally: &mut Tally,
    planes: &mut Planes<'_>,
) -> Result<(), TextError<BadBoard>> {
    loop {
        let start = cursor.at;
        let last = scan_run(&FEEN_ALPHABET, cursor, tally, planes.pieces, 0);
        // The rank goes on if the run stopped inside an item: after a sign, or at a digit or mark.
        let finished =
            !last.is_sign() && !matches!(cursor.peek(), Some(b'0'..=b'9' | b'^' | b'\''));
        if !finished {
            let item = finish_item(*cursor, *tally, last)?;
            cursor.at = item.end;
            *tally = item.tally;
            if let Some(piece) = item.piece {
                planes.put(tally.squares - 1, piece);
            }
        }
        if tally.squares > limits::SQUARES {
            return Err(cursor.error_since(start, BadBoard::TooManySquares));
        }
        if finished {
            return Ok(());
        }
    }
}

/// Reads one slash and the next rank, if that is `width` wide and [`scan_run`] can read all of it.
/// Otherwise it returns false, and leaves `cursor` and `tally` as they were.
///
/// This is a fast path. Most ranks are like that, and it saves them a tenth of their time.
#[inline]
pub(crate) fn eat_usual_rank(
    cursor: &mut Cursor<'_>,
    tally: &mut Tally,
    squares: &mut [u8],
    width: usize,
) -> bool {
    let mut ahead = *cursor;
    let mut tally_ahead = *tally;
    let usual = ahead.eat(b'/')
        && !scan_run(&FEEN_ALPHABET, &mut ahead, &mut tally_ahead, squares, 0).is_sign()
        && tally_ahead.squares == tally.squares + width
        && matches!(ahead.peek(), Some(b'/' | b' '));
    if usual {
        cursor.at = ahead.at;
        *tally = tally_ahead;
    }
    usual
}

/// What [`finish_item`] read.
struct FinishedItem {
    /// The offset in the text just past the item.
    end: usize,
    /// The tally with the item included.
    tally: Tally,
    /// The piece, unless the item was a count of empty squares.
    piece: Option<Piece>,
}

/// Reads in full the item at which [`scan_run`] stopped: a count of several digits, a piece with a
/// mark after it, or an error. The part that was already read is undone first.
///
/// It is never inlined, so that the hot loop stays small. It takes and returns values, because
/// references would force the caller's cursor and tally out of registers.
#[inline(never)]
fn finish_item(
    mut cursor: Cursor<'_>,
    mut tally: Tally,
    last: &Symbol,
) -> Result<FinishedItem, TextError<BadBoard>> {
    if last.is_sign() {
        // No letter follows the sign. Step back, so that `Piece::scan` reports the error.
        cursor.at -= 1;
    } else if let Some(b'0'..=b'9') = cursor.peek() {
        // This is a count. If its first digit was taken for a whole count, undo that.
        if last.is_digit() {
            cursor.at -= 1;
            tally.squares -= usize::from(last.squares);
        }
        tally.squares += cursor.count(limits::SQUARES, BadBoard::TooManySquares)?;
        return Ok(FinishedItem { end: cursor.at, tally, piece: None });
    } else if last.is_letter() {
        // A mark follows the letter. Step back over the letter and any sign, to read them again.
        cursor.at -= 1;
        if matches!(cursor.previous(), Some(b'+' | b'-')) {
            cursor.at -= 1;
        }
        tally.squares -= 1;
        tally.pieces -= 1;
    }
    let piece = Piece::scan(&mut cursor).map_err(TextError::widen)?;
    tally.squares += 1;
    tally.pieces += 1;
    Ok(FinishedItem { end: cursor.at, tally, piece: Some(piece) })
}

/// Each rank from `cursor` on, with the span of its text. It stops at a rank that is invalid.
#[cold]
pub(crate) fn rescan_ranks(
    cursor: Cursor<'_>,
) -> impl Iterator<Item = (Rank, Range<usize>)> + Clone {
    measure_ranks(cursor, rescan_width)
}

/// Reads a rank of FEEN or FEN, and gives its number of squares if it is valid.
pub(crate) fn rescan_width(cursor: &mut Cursor<'_>) -> Option<usize> {
    let mut tally = Tally::default();
    // Planes with no room make the scanner count the squares without storing them.
    let mut no_planes = Planes::of(&mut [], 0);
    loop {
        scan_rank(cursor, &mut tally, &mut no_planes).ok()?;
        // The board of a FEN may have `~` after a promoted piece. The scanner knows only FEEN
        // and stops there, so the rank is resumed after the mark.
        let skipped_tilde = cursor.field == Field::Board && cursor.eat(b'~');
        if !skipped_tilde {
            return Some(tally.squares);
        }
    }
}

/// Like [`rescan_ranks`], for ranks that `scan_width` reads.
pub(crate) fn measure_ranks<'t>(
    cursor: Cursor<'t>,
    scan_width: impl Fn(&mut Cursor<'t>) -> Option<usize> + Clone,
) -> impl Iterator<Item = (Rank, Range<usize>)> + Clone {
    let mut next_rank = Some(cursor);
    (0..).map_while(move |index| {
        let mut cursor = next_rank.take()?;
        let start = cursor.at;
        let width = scan_width(&mut cursor)?;
        let end = cursor.at;
        // Another rank follows only if there is a slash, and it starts after the last one.
        while cursor.eat(b'/') {
            next_rank = Some(cursor);
        }
        let rank = Rank { index, width, separator: cursor.at - end };
        Some((rank, start..end))
    })
}

/// Each piece from `cursor` on, as the index of its square, the piece, and the span of its text.
#[cold]
pub(crate) fn rescan_pieces(
    mut cursor: Cursor<'_>,
) -> impl Iterator<Item = (usize, Piece, Range<usize>)> {
    let mut next_index = 0;
    iter::from_fn(move || {
        // Skip the slashes and the counts of empty squares.
        while let Some(b'0'..=b'9' | b'/') = cursor.peek() {
            cursor.eat(b'/');
            next_index += cursor.number() as usize;
        }
        let start = cursor.at;
        let piece = Piece::rescan(&mut cursor)?;
        let index = next_index;
        next_index += 1;
        Some((index, piece, start..cursor.at))
    })
}
