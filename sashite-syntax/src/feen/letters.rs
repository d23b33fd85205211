//! The letters that a game's pieces may have.

use core::fmt;

use crate::buffer::prefix;

/// A set of letters without case. It keeps the order given, which is the one its users know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Letters {
    letters: [u8; 26],
    len: u8,
}

impl Letters {
    /// `None` if `text` holds anything but ASCII letters.
    pub(crate) const fn new(text: &str) -> Option<Self> {
        let (mut set, mut bytes) = (Self { letters: [0; 26], len: 0 }, text.as_bytes());
        while let [letter, rest @ ..] = bytes {
            if !letter.is_ascii_alphabetic() {
                return None;
            }
            if !set.contains(*letter) {
                set.letters[set.len as usize] = letter.to_ascii_uppercase();
                set.len += 1;
            }
            bytes = rest;
        }
        Some(set)
    }

    pub(crate) const fn contains(&self, letter: u8) -> bool {
        let (letter, mut letters) = (letter.to_ascii_uppercase(), self.as_bytes());
        while let [first, rest @ ..] = letters {
            if *first == letter {
                return true;
            }
            letters = rest;
        }
        false
    }

    pub(crate) const fn as_bytes(&self) -> &[u8] {
        self.letters.split_at(self.len as usize).0
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", prefix(&self.letters, usize::from(self.len)))
    }
}
