//! The inner loop of every board scanner. FEEN, FEN and SFEN differ only in its alphabet.

use crate::Piece;
use crate::cursor::Cursor;
use crate::layout::Square;

// The classes of symbol, as bits.
const DIGIT: u8 = 1;
const SIGN: u8 = 2;
/// A letter that a sign may precede.
const LETTER: u8 = 4;
const BARE_LETTER: u8 = 8;
const ANY: u8 = u8::MAX;

/// What one byte does. The loop applies every field and never asks which kind of byte it has,
/// since the processor could not predict the answer.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Symbol {
    /// The unmarked piece, for a letter.
    code: u16,
    /// The bits that a sign flips in the code of the next letter.
    sign: u16,
    class: u8,
    /// The classes that may follow.
    next: u8,
    squares: u8,
    pieces: u8,
}

impl Symbol {
    /// A byte that ends the run, and also the state before the first byte.
    const OTHER: Self = Self { code: 0, sign: 0, class: 0, next: ANY, squares: 0, pieces: 0 };
}

/// The class of the symbol that a run ended with.
#[derive(Clone, Copy)]
pub(crate) struct Class(u8);

impl Class {
    pub(crate) const fn is_digit(self) -> bool {
        self.0 == DIGIT
    }

    #[inline(always)]
    pub(crate) const fn is_sign(self) -> bool {
        self.0 == SIGN
    }

    pub(crate) const fn is_letter(self) -> bool {
        matches!(self.0, LETTER | BARE_LETTER)
    }
}

pub(crate) struct Alphabet([Symbol; 256]);

impl Alphabet {
    /// `signs` may precede the `signed` letters but not the `bare` ones.
    pub(crate) const fn new(signs: &[u8], signed: &[u8], bare: &[u8]) -> Self {
        let mut alphabet = Self([Symbol::OTHER; 256]);
        alphabet.add(b"123456789", DIGIT);
        alphabet.add(signs, SIGN);
        alphabet.add(signed, LETTER);
        alphabet.add(bare, BARE_LETTER);
        alphabet
    }

    const fn add(&mut self, mut bytes: &[u8], class: u8) {
        let blank = Symbol { class, ..Symbol::OTHER };
        while let [byte, rest @ ..] = bytes {
            self.0[*byte as usize] = match class {
                DIGIT => Symbol { squares: *byte - b'0', next: !DIGIT, ..blank },
                SIGN => Symbol { sign: flipped_by(*byte), next: LETTER, ..blank },
                _ => Symbol { code: Piece::plain(*byte).code(), squares: 1, pieces: 1, ..blank },
            };
            bytes = rest;
        }
    }

    pub(crate) fn has_letter(&self, byte: u8) -> bool {
        Class(self.0[usize::from(byte)].class).is_letter()
    }

    /// Reads one-digit counts and letters with their signs, up to the first byte that is anything
    /// else. Pieces go into `squares` as far as it reaches.
    #[inline(always)]
    pub(crate) fn read(
        &self,
        cursor: &mut Cursor<'_>,
        tally: &mut Tally,
        squares: &mut [Square],
    ) -> Class {
        // Locals and plain indexing: macros run this unoptimised, where every call costs.
        let (text, mut at) = (cursor.text, cursor.at);
        let (mut index, mut pieces) = (tally.squares, tally.pieces);
        let (length, room) = (text.len(), squares.len());
        let mut last = &Symbol::OTHER;
        while at < length {
            let symbol = &self.0[text[at] as usize];
            if symbol.class & last.next == 0 {
                break;
            }
            if index < room {
                let code = symbol.code ^ last.sign;
                squares[index] = [code as u8, (code >> 8) as u8];
            }
            index += symbol.squares as usize;
            pieces += symbol.pieces as usize;
            last = symbol;
            at += 1;
        }
        (cursor.at, tally.squares, tally.pieces) = (at, index, pieces);
        Class(last.class)
    }
}

const fn flipped_by(sign: u8) -> u16 {
    let plain = Piece::plain(b'A');
    plain.code() ^ if sign == b'+' { plain.enhance() } else { plain.diminish() }.code()
}

/// How much of a board has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) squares: usize,
    pub(crate) pieces: usize,
}
