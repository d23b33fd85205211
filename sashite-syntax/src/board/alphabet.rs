//! What each byte of a rank means. FEEN and each game's FEN differ only in this table.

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
    pub(crate) const OTHER: Self =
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
