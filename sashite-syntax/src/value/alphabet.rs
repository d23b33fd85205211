//! What each byte of a rank means. FEEN and each game's FEN differ only in this table.

use super::{Piece, State};

// The classes of symbol, as bits.
const DIGIT: u8 = 1;
const SIGN: u8 = 2;
/// A letter that a sign may precede.
const LETTER: u8 = 4;
const BARE_LETTER: u8 = 8;

/// What one byte does. The scanner applies every field and never asks which kind of byte it has,
/// since the processor could not predict the answer.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(crate) struct Symbol {
    /// The unmarked piece, for a letter.
    pub(crate) byte: u8,
    /// The bits that a sign flips in the byte of the next letter.
    pub(crate) sign: u8,
    pub(crate) class: u8,
    /// The classes that may follow.
    pub(crate) next: u8,
    pub(crate) squares: u8,
    pub(crate) pieces: u8,
}

impl Symbol {
    /// A byte that ends the run, and also the state before the first byte.
    pub(crate) const OTHER: Self =
        Self { byte: 0, sign: 0, class: 0, next: u8::MAX, squares: 0, pieces: 0 };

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

pub(crate) struct Alphabet(pub(crate) [Symbol; 256]);

impl Alphabet {
    pub(crate) const DIGITS: Self = {
        let (mut symbols, mut squares) = ([Symbol::OTHER; 256], 1);
        while squares <= 9 {
            let digit = Symbol { class: DIGIT, next: !DIGIT, squares, ..Symbol::OTHER };
            symbols[(b'0' + squares) as usize] = digit;
            squares += 1;
        }
        Self(symbols)
    };

    pub(crate) const fn add_sign(&mut self, byte: u8, state: State) {
        let sign = Piece::plain(b'A').byte() ^ Piece::plain(b'A').with_state(state).byte();
        self.0[byte as usize] = Symbol { class: SIGN, next: LETTER, sign, ..Symbol::OTHER };
    }

    /// Adds a letter in both cases. It takes a sign if any call says so.
    pub(crate) const fn add_letter(&mut self, upper: u8, signed: bool) {
        let signed = signed || self.0[upper as usize].class == LETTER;
        let class = if signed { LETTER } else { BARE_LETTER };
        let (letter, lower) =
            (Symbol { class, squares: 1, pieces: 1, ..Symbol::OTHER }, upper.to_ascii_lowercase());
        self.0[upper as usize] = Symbol { byte: Piece::plain(upper).byte(), ..letter };
        self.0[lower as usize] = Symbol { byte: Piece::plain(lower).byte(), ..letter };
    }
}
