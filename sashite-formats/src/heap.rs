//! Storage on the heap for the positions that are read from a literal, a string or a file.

use sashite_syntax::text::Store;

/// A [`Store`] that allocates. `sashite-syntax` has none, since it never links `alloc`.
pub struct Heap(Vec<u8>);

impl Store for Heap {
    fn copy_of(bytes: &[u8]) -> Self {
        Self(bytes.to_vec())
    }

    fn filled(len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Self {
        let mut bytes = vec![0; len];
        fill(&mut bytes);
        Self(bytes)
    }

    fn bytes(&self) -> &[u8] {
        &self.0
    }
}
