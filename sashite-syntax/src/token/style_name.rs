//! SNN: a playing style as a word, with a side or without.

use core::fmt;

use super::error::BadToken;
use super::parts::PartsError;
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

/// A style's name without a side, capitalised like `Chess`. It comes from [`Actor::name`].
///
/// [`Actor::name`]: super::Actor::name
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(StyleName);

impl Name {
    /// The name of `style`: `Chess` for both `CHESS` and `chess`.
    pub(crate) const fn of(style: StyleName) -> Self {
        let mut name = style.with_side(Side::Second);
        name.letters[0].make_ascii_uppercase();
        Self(name)
    }

    /// The style that `side` writes for a name like `Chess`.
    pub(crate) const fn style(name: &str, side: Side) -> Result<StyleName, PartsError> {
        let name = name.as_bytes();
        if name.is_empty() || name.len() > NAME_LETTERS {
            return Err(PartsError::NameLength { length: name.len() });
        }
        let mut letters = [0; NAME_LETTERS];
        let mut index = 0;
        while index < name.len() {
            let letter = name[index];
            let fits =
                if index == 0 { letter.is_ascii_uppercase() } else { letter.is_ascii_lowercase() };
            if !fits {
                return Err(PartsError::NameSpelling { index });
            }
            letters[index] = side.case(letter);
            index += 1;
        }
        Ok(StyleName { letters, len: name.len() as u8 })
    }

    /// The name as text.
    #[must_use]
    pub const fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

debug_as_text!(Name);
