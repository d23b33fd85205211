//! Storage for the bytes of a board or a hand, either in the binary or on the heap.

use core::hash::{Hash, Hasher};

/// The bytes that encode a board or a hand, in a format of `sashite_syntax::board`. Equality and
/// hashing look only at the bytes, so a constant equals the same value parsed at run time.
#[derive(Clone)]
pub enum LayoutBytes {
    /// Bytes that a macro put in the binary, or no bytes at all.
    Static {
        /// The encoded board or hand.
        bytes: &'static [u8],
    },
    /// Bytes that were parsed or built at run time.
    #[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "it is there for its destructor"))]
    Owned(HeapBytes),
}

#[cfg(feature = "alloc")]
type HeapBytes = alloc::boxed::Box<[u8]>;

/// Stands in for the box when there is no allocator. No value of this type can exist.
///
/// It still has a destructor, as the box does. Otherwise a `const fn` that drops a position would
/// compile without `alloc`, and then break as soon as some other crate turned that feature on.
#[cfg(not(feature = "alloc"))]
#[derive(Clone)]
pub enum HeapBytes {}

#[cfg(not(feature = "alloc"))]
impl Drop for HeapBytes {
    fn drop(&mut self) {}
}

impl LayoutBytes {
    pub(crate) const EMPTY: Self = Self::Static { bytes: &[] };

    #[inline]
    pub(crate) const fn as_slice(&self) -> &[u8] {
        match self {
            Self::Static { bytes } => bytes,
            #[cfg(feature = "alloc")]
            Self::Owned(bytes) => bytes,
            #[cfg(not(feature = "alloc"))]
            Self::Owned(never) => match *never {},
        }
    }
}

#[cfg(feature = "alloc")]
impl sashite_syntax::text::Store for LayoutBytes {
    #[inline]
    fn copy_of(bytes: &[u8]) -> Self {
        if bytes.is_empty() { Self::EMPTY } else { Self::Owned(bytes.into()) }
    }

    fn filled(len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Self {
        let mut bytes = alloc::vec![0; len];
        fill(&mut bytes);
        Self::Owned(bytes.into())
    }

    fn bytes(&self) -> &[u8] {
        self.as_slice()
    }
}

impl PartialEq for LayoutBytes {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        // Most hands are empty, and some processors take 75 ns for `memcmp` on no bytes.
        match (self.as_slice(), other.as_slice()) {
            ([], []) => true,
            (ours, theirs) => ours == theirs,
        }
    }
}

impl Eq for LayoutBytes {}

impl Hash for LayoutBytes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}
