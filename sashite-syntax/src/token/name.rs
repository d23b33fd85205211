//! A style's name without a side.

use core::fmt;

use super::parts::PartsError;
use super::side::Side;
use super::style_name::StyleName;
use crate::text::debug_as_text;
use crate::text::limits::NAME_LETTERS;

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
