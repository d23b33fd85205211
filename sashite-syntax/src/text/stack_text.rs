//! Short text without an allocator.

use core::fmt;

/// Text on the stack. Writing more than `N` bytes fails.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct StackText<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> StackText<N> {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; N], len: 0 }
    }

    /// Like `format!`, but fails if the text does not fit.
    #[cold]
    pub(crate) fn format(text: fmt::Arguments<'_>) -> Result<Self, fmt::Error> {
        let mut buffer = Self::new();
        fmt::write(&mut buffer, text)?;
        Ok(buffer)
    }

    pub(crate) fn as_str(&self) -> &str {
        prefix(&self.bytes, self.len)
    }
}

impl<const N: usize> fmt::Display for StackText<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<const N: usize> fmt::Write for StackText<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len + text.len();
        let room = self.bytes.get_mut(self.len..end).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.len = end;
        Ok(())
    }
}

/// The first `len` bytes as a string. It panics unless they are UTF-8, so it is only for bytes
/// that this crate wrote.
#[inline]
pub(crate) const fn prefix(bytes: &[u8], len: usize) -> &str {
    match str::from_utf8(bytes.split_at(len).0) {
        Ok(text) => text,
        Err(_) => panic!("only text is stored"),
    }
}

/// Writes `Name("text")`. The `#` of `{:#?}` is not passed on, since it would make a board
/// display as a grid.
pub fn debug(f: &mut fmt::Formatter<'_>, name: &str, value: &dyn fmt::Display) -> fmt::Result {
    write!(f, "{name}(\"{value}\")")
}

/// Implements `Debug` for a token, with [`debug`].
macro_rules! debug_as_text {
    ($token:ident) => {
        impl core::fmt::Debug for $token {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::text::debug(f, stringify!($token), self)
            }
        }
    };
}

pub(crate) use debug_as_text;
