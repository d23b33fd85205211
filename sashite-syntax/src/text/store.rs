//! Memory without an allocator: the trait through which a reader gets it, and text on the stack.

use core::fmt;

/// The size of the stack buffer in which a board or a hand is laid out before it is copied to a
/// [`Store`]. One that needs more room is written straight into the store.
pub(crate) const STACK_BUFFER_LEN: usize = 272;

/// Somewhere to keep the bytes of a board or a hand. `()` keeps nothing, so reading into it only
/// validates.
pub trait Store: Sized {
    /// Whether it keeps anything. If not, a reader can skip the work of laying bytes out.
    const KEEPS: bool = true;

    /// Keeps a copy of `bytes`.
    fn copy_of(bytes: &[u8]) -> Self;

    /// Keeps `len` zeroed bytes, once `fill` has written into them.
    fn filled(len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Self;

    /// The bytes that it keeps.
    fn bytes(&self) -> &[u8];
}

impl Store for () {
    const KEEPS: bool = false;

    fn copy_of(_: &[u8]) {}

    fn filled(_: usize, _: &mut dyn FnMut(&mut [u8])) {}

    fn bytes(&self) -> &[u8] {
        &[]
    }
}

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
