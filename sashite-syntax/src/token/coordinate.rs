//! CELL: the name of a square, such as `e4`.

use core::fmt;

use super::error::BadToken;
use crate::text::{Cursor, Expected, TextError, debug_as_text, prefix, tri};

/// The letters from `a` to `z`.
const ALPHABET_LEN: u8 = 26;
/// The length of the longest name, which is that of the indices `[255, 255, 255]`.
const LONGEST_NAME: usize = "iv256IV".len();

/// The name of a square (CELL): a file, then optionally a rank, then optionally a layer.
///
/// `a1` is the first square of the last rank written. Letters count like spreadsheet columns, so
/// `aa` follows `z`. Coordinates are ordered by their indices.
///
/// Layer `A` is the first one written. That is this crate's convention and not CELL's, and
/// Sashité writes its Raumschach the other way up.
///
/// ```
/// use sashite::{Coordinate, cell};
///
/// const E4: Coordinate = cell!("e4");
/// assert_eq!(E4.indices(), [4, 3]);
/// assert_eq!(E4.offset(&[1, 2]), Some(cell!("f6")));
/// assert_eq!(Coordinate::new(&[2, 2, 2]), Some(cell!("c3C")));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinate {
    /// Padded with zeros, so the derived order is the order of the indices.
    pub(crate) indices: [u8; 3],
    pub(crate) len: u8,
}

impl Coordinate {
    /// The coordinate with these zero-based indices, file first. `None` unless there are 1 to 3.
    #[must_use]
    pub const fn new(indices: &[u8]) -> Option<Self> {
        let padded = match *indices {
            [file] => [file, 0, 0],
            [file, rank] => [file, rank, 0],
            [file, rank, layer] => [file, rank, layer],
            _ => return None,
        };
        Some(Self { indices: padded, len: indices.len() as u8 })
    }

    /// A square of a board that has two dimensions.
    #[doc(hidden)]
    pub const fn flat(file: u8, rank: u8) -> Self {
        Self { indices: [file, rank, 0], len: 2 }
    }

    /// The zero-based indices that it has, of file, rank and layer.
    #[must_use]
    pub const fn indices(&self) -> &[u8] {
        self.indices.split_at(self.len as usize).0
    }

    /// The file, from 0 for `a`.
    #[must_use]
    pub const fn file(self) -> u8 {
        self.indices[0]
    }

    /// The rank, from 0 for `1`, if it has one.
    #[must_use]
    pub const fn rank(self) -> Option<u8> {
        if self.len >= 2 { Some(self.indices[1]) } else { None }
    }

    /// The layer, from 0 for `A`, if it has one.
    #[must_use]
    pub const fn layer(self) -> Option<u8> {
        if self.len == 3 { Some(self.indices[2]) } else { None }
    }

    /// The coordinate one step away, with a step for each index.
    ///
    /// `None` if the number of steps differs, or an index would leave 0 to 255. Whether the square
    /// is on a board is for the board's `index_of` to say.
    #[must_use]
    pub const fn offset(mut self, steps: &[i8]) -> Option<Self> {
        if steps.len() != self.len as usize {
            return None;
        }
        let mut part = 0;
        while part < steps.len() {
            let Some(index) = self.indices[part].checked_add_signed(steps[part]) else {
                return None;
            };
            self.indices[part] = index;
            part += 1;
        }
        Some(self)
    }

    pub(crate) const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        let file = tri!(scan_letters(cursor, b'a', Expected::File));
        let Some(next) = cursor.peek() else {
            return Ok(Self { indices: [file, 0, 0], len: 1 });
        };
        if !next.is_ascii_digit() {
            return Err(cursor.unexpected(Expected::Rank));
        }
        let written_rank = tri!(cursor.count(HIGHEST_PART, BadToken::CoordinateTooLarge("256")));
        let rank = (written_rank - 1) as u8;
        if cursor.peek().is_none() {
            return Ok(Self::flat(file, rank));
        }
        let layer = tri!(scan_letters(cursor, b'A', Expected::Layer));
        tri!(cursor.end(Expected::EndOfCoordinate));
        Ok(Self { indices: [file, rank, layer], len: 3 })
    }

    /// Appends the name to the first `len` bytes of `text`, and returns all that it then holds.
    const fn spell(self, text: &mut [u8], mut len: usize) -> &str {
        let [file, rank, layer] = self.indices;
        len = spell_letters(b'a', file, text, len);
        if self.len >= 2 {
            len = spell_number(rank as u16 + 1, text, len);
        }
        if self.len == 3 {
            len = spell_letters(b'A', layer, text, len);
        }
        prefix(text, len)
    }
}

/// Writes a number from 1 to 999 at `text[len..]`, and returns the new length.
const fn spell_number(number: u16, text: &mut [u8], mut len: usize) -> usize {
    let mut place = 100;
    while place > 0 {
        if number >= place {
            text[len] = b'0' + (number / place % 10) as u8;
            len += 1;
        }
        place /= 10;
    }
    len
}

/// Writes `index` like a spreadsheet column at `text[len..]`, and returns the new length.
/// `first` is `a` or `A`, and so chooses the case.
const fn spell_letters(first: u8, index: u8, text: &mut [u8], mut len: usize) -> usize {
    if index >= ALPHABET_LEN {
        text[len] = first + index / ALPHABET_LEN - 1;
        len += 1;
    }
    text[len] = first + index % ALPHABET_LEN;
    len + 1
}

/// Panics with the name of a square that a board lacks. A `const fn` cannot format that itself.
#[track_caller]
pub const fn off_board(square: Coordinate) -> ! {
    // The name at the end only reserves room. The square's own name is written over it.
    let mut text = *b"the board has no square at this coordinate: iv256IV";
    let start = text.len() - LONGEST_NAME;
    panic!("{}", square.spell(&mut text, start))
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spell(&mut [0; LONGEST_NAME], 0))
    }
}

debug_as_text!(Coordinate);

/// The highest part of a coordinate, counted from 1 as it is written.
const HIGHEST_PART: usize = 256;

/// Reads letters of the alphabet that starts at `first`, and returns a zero-based index.
///
/// They count in bijective base 26, like the columns of a spreadsheet: `a` to `z`, and then `aa`.
pub(crate) const fn scan_letters(
    cursor: &mut Cursor<'_>,
    first: u8,
    expected: Expected,
) -> Result<u8, TextError<BadToken>> {
    let start = cursor.at;
    let mut value: usize = 0;
    while let Some(byte) = cursor.peek()
        && byte.wrapping_sub(first) < ALPHABET_LEN
    {
        let digit = (byte - first + 1) as usize;
        value = value.saturating_mul(ALPHABET_LEN as usize).saturating_add(digit);
        cursor.at += 1;
    }
    match value {
        0 => Err(cursor.unexpected(expected)),
        1..=HIGHEST_PART => Ok((value - 1) as u8),
        _ => {
            // This is `HIGHEST_PART` in letters.
            let highest = if first == b'a' { "iv" } else { "IV" };
            Err(cursor.error_since(start, BadToken::CoordinateTooLarge(highest)))
        }
    }
}
