use core::fmt::{self, Write};

use crate::ParseError;
use crate::buffer::Buffer;
use crate::cursor::{Cursor, tri};
use crate::error::{Expected, Fault};
use crate::notation::Notation;

const ALPHABET: u8 = 26;
/// The highest part, counted from 1 as it is written.
const HIGHEST: usize = 256;

/// The name of a square (CELL): a file, then optionally a rank, then optionally a layer.
///
/// `a1` is the first square of the last rank written, and layer `A` is the first one written.
/// Letters count like spreadsheet columns, so `aa` follows `z`. Coordinates are ordered by
/// their indices.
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

    /// Reads a coordinate such as `e4`, `aa10` or `c3C`.
    ///
    /// # Errors
    ///
    /// If `text` has another form, or a part's index is above 255.
    pub const fn parse(text: &str) -> Result<Self, ParseError> {
        let mut cursor = Cursor::new(text, Notation::Cell);
        let file = tri!(scan_letters(&mut cursor, b'a', Expected::File));
        let Some(next) = cursor.peek() else {
            return Ok(Self { indices: [file, 0, 0], len: 1 });
        };
        if !next.is_ascii_digit() {
            return Err(cursor.unexpected(Expected::Rank));
        }
        let rank = (tri!(cursor.count(HIGHEST, Fault::CoordinateTooLarge("256"))) - 1) as u8;
        if cursor.peek().is_none() {
            return Ok(Self::flat(file, rank));
        }
        let layer = tri!(scan_letters(&mut cursor, b'A', Expected::Layer));
        tri!(cursor.end(Expected::EndOfCoordinate));
        Ok(Self { indices: [file, rank, layer], len: 3 })
    }

    pub(crate) const fn flat(file: u8, rank: u8) -> Self {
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
}

/// Reads letters of the alphabet that starts at `first`, as a zero-based index.
const fn scan_letters(
    cursor: &mut Cursor<'_>,
    first: u8,
    expected: Expected,
) -> Result<u8, ParseError> {
    let start = cursor.at;
    let mut value: usize = 0;
    while let Some(byte) = cursor.peek()
        && byte.wrapping_sub(first) < ALPHABET
    {
        value = value.saturating_mul(ALPHABET as usize).saturating_add((byte - first + 1) as usize);
        cursor.at += 1;
    }
    match value {
        0 => Err(cursor.unexpected(expected)),
        1..=HIGHEST => Ok((value - 1) as u8),
        _ => {
            let highest = if first == b'a' { "iv" } else { "IV" };
            Err(cursor.fault_since(start, Fault::CoordinateTooLarge(highest)))
        }
    }
}

fn write_letters(out: &mut impl Write, first: u8, index: u8) -> fmt::Result {
    if index >= ALPHABET {
        out.write_char(char::from(first + index / ALPHABET - 1))?;
    }
    out.write_char(char::from(first + index % ALPHABET))
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Buffer::<7>::new();
        write_letters(&mut text, b'a', self.file())?;
        if let Some(rank) = self.rank() {
            write!(text, "{}", u16::from(rank) + 1)?;
        }
        if let Some(layer) = self.layer() {
            write_letters(&mut text, b'A', layer)?;
        }
        f.pad(text.as_str())
    }
}

super::token_traits!(Coordinate);
