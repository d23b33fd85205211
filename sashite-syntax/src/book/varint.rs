//! The encoding of a book's records: varints, and byte strings that follow their length.
//!
//! A varint (unsigned LEB128) holds seven bits of a number in each byte, lowest first. Most numbers
//! in a record are below 128 and so take one byte, which keeps a compiled book small.

/// The bits of the number that each byte holds.
pub const PAYLOAD_BITS: u32 = 7;
/// The high bit of a byte, which is set if another byte follows.
pub const CONTINUES: u8 = 1 << PAYLOAD_BITS;

/// Reads numbers and byte strings in turn. It holds the bytes that have not been read yet.
#[derive(Clone, Copy)]
pub(crate) struct VarintReader<'a>(pub(crate) &'a [u8]);

impl<'a> VarintReader<'a> {
    /// Reads a varint.
    #[inline]
    pub(crate) const fn number(&mut self) -> usize {
        // This is the fast path, for a number of one byte.
        if let [byte @ ..CONTINUES, rest @ ..] = self.0 {
            self.0 = rest;
            return *byte as usize;
        }
        let mut number = 0;
        let mut shift = 0;
        while let [byte, rest @ ..] = self.0 {
            number += ((*byte & !CONTINUES) as usize) << shift;
            shift += PAYLOAD_BITS;
            self.0 = rest;
            if *byte < CONTINUES {
                break;
            }
        }
        number
    }

    /// Reads the next `len` bytes.
    #[inline]
    pub(crate) const fn take(&mut self, len: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(len);
        self.0 = rest;
        taken
    }

    /// Reads a length, and then that many bytes.
    #[inline]
    pub(crate) const fn bytes(&mut self) -> &'a [u8] {
        let len = self.number();
        self.take(len)
    }
}
