//! Where a value's layout lives: in the binary, or on the heap.

use core::hash::{Hash, Hasher};

#[derive(Clone)]
pub enum Bytes {
    /// From a macro, or empty.
    Static {
        /// The layout.
        bytes: &'static [u8],
    },
    /// From a parser.
    #[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "it is there for its destructor"))]
    Owned(Owned),
}

#[cfg(feature = "alloc")]
type Owned = alloc::boxed::Box<[u8]>;

/// It has no values, but a destructor like the box's. Without one, a `const fn` that drops a
/// position would compile until some other crate turned `alloc` on.
#[cfg(not(feature = "alloc"))]
#[derive(Clone)]
pub enum Owned {}

#[cfg(not(feature = "alloc"))]
impl Drop for Owned {
    fn drop(&mut self) {}
}

impl Bytes {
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
impl sashite_syntax::layout::Store for Bytes {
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

impl PartialEq for Bytes {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl Eq for Bytes {}

impl Hash for Bytes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

/// The traits that follow from `Display` and `FromStr`, for the types that have a board. Each has
/// a method `subject`.
macro_rules! board_traits {
    ($type:ident) => {
        impl $type {
            /// The board with its files and ranks named, and under it whatever else this holds.
            ///
            /// `{:#?}` shows it too, for a board of four or more ranks, so that pretty_assertions
            /// and insta give a diff of boards.
            #[must_use]
            pub fn diagram(&self) -> impl core::fmt::Display {
                sashite_syntax::report::Diagram(self.subject())
            }

            /// A line for each thing that is different in `other`, such as `f3: Q -> empty`.
            #[must_use]
            pub fn diff<'a>(&'a self, other: &'a Self) -> impl core::fmt::Display {
                sashite_syntax::report::Diff(self.subject(), other.subject())
            }
        }

        impl core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                sashite_syntax::report::debug(f, stringify!($type), self, self.subject())
            }
        }

        #[cfg(feature = "serde")]
        sashite_syntax::serde_as_text!($type, #[cfg(feature = "alloc")]);
    };
}
pub(crate) use board_traits;
