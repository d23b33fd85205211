//! SNN: a playing style as a word.

use core::fmt;

use super::error::BadToken;
use super::side::Side;
use crate::text::limits::NAME_LETTERS;
use crate::text::{Cursor, Expected, TextError, debug_as_text, prefix, tri};

/// A playing style as a word (SNN): 1 to 64 ASCII letters, all in the case of one side.
///
/// ```
/// use sashite::{Side, StyleName, snn};
///
/// const CHESS: StyleName = snn!("CHESS");
/// assert_eq!(CHESS.side(), Side::First);
/// assert_eq!(CHESS.flip().as_str(), "chess");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StyleName {
    /// Padded with zeros, so the derived order is the order of the text.
    pub(crate) letters: [u8; NAME_LETTERS],
    pub(crate) len: u8,
}

impl StyleName {
    /// The name as it is written.
    #[must_use]
    pub const fn as_str(&self) -> &str {
        prefix(&self.letters, self.len as usize)
    }

    /// Whose style this is.
    #[must_use]
    pub const fn side(&self) -> Side {
        Side::of(self.letters[0])
    }

    /// The same style for `side`.
    #[must_use]
    pub const fn with_side(mut self, side: Side) -> Self {
        match side {
            Side::First => self.letters.make_ascii_uppercase(),
            Side::Second => self.letters.make_ascii_lowercase(),
        }
        self
    }

    /// The same style for the opponent.
    #[must_use]
    pub const fn flip(self) -> Self {
        self.with_side(self.side().flip())
    }

    pub(crate) const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        let name = tri!(Self::scan(cursor));
        tri!(cursor.end(Expected::NameLetter));
        Ok(name)
    }

    pub(crate) const fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        let mut name = Self { letters: [0; NAME_LETTERS], len: 0 };
        while let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() {
            if name.len as usize == NAME_LETTERS {
                return Err(cursor.error_here(BadToken::NameTooLong));
            }
            name.letters[name.len as usize] = letter;
            // The first letter decides the side, and so the case of all the others.
            if name.side().case(letter) != letter {
                return Err(cursor.error_here(BadToken::MixedCase(letter as char, name.side())));
            }
            name.len += 1;
            cursor.at += 1;
        }
        if name.len == 0 { Err(cursor.unexpected(Expected::Name)) } else { Ok(name) }
    }
}

impl AsRef<str> for StyleName {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for StyleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

debug_as_text!(StyleName);
