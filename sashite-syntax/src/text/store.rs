//! The trait through which a reader gets memory, since this crate never allocates.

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
