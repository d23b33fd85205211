//! Sets of letters, for the pieces or styles that are allowed.

use core::fmt::{self, Write};

/// A set of the letters `A` to `Z`, without case. It is a bit set, with `A` in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    /// Every letter.
    pub const ALL: Self = Self((1 << 26) - 1);
    /// No letter.
    pub const NONE: Self = Self(0);

    /// `None` if `text` holds anything but ASCII letters.
    pub const fn new(text: &str) -> Option<Self> {
        let mut set = 0;
        let mut bytes = text.as_bytes();
        while let [letter @ (b'A'..=b'Z' | b'a'..=b'z'), rest @ ..] = bytes {
            set |= 1 << (letter.to_ascii_uppercase() - b'A');
            bytes = rest;
        }
        if bytes.is_empty() { Some(Self(set)) } else { None }
    }

    /// Whether it holds `letter`, which must be in upper case.
    pub const fn contains(self, letter: char) -> bool {
        let bit = letter as u8 - b'A';
        (self.0 >> bit) & 1 == 1
    }

    /// The letters, in upper case.
    pub fn iter(self) -> impl Iterator<Item = char> {
        ('A'..='Z').filter(move |&letter| self.contains(letter))
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|letter| f.write_char(letter))
    }
}
