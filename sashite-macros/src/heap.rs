//! The storage for positions that the macros parse.

use sashite_syntax::layout::Store;

/// Bytes in a `Vec`. `sashite-syntax` does not allocate, so its callers supply the storage.
pub(crate) struct Heap(Vec<u8>);

impl Store for Heap {
    fn copy_of(bytes: &[u8]) -> Self {
        Self(if bytes.is_empty() { Vec::new() } else { bytes.to_vec() })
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
