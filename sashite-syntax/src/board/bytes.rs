//! Reads and writes words and runs of bytes in `const` code.
//!
//! A `const fn` cannot index by a range, so the layouts use `split_at` in its place:
//! `bytes.split_at(n).0` means `bytes[..n]`, and `bytes.split_at(n).1` means `bytes[n..]`.

/// The length of a word, which is a little-endian `u32` that holds a count or an offset.
pub(crate) const WORD: usize = 4;

/// Reads the word that starts at the byte offset `at`.
#[inline]
pub(crate) const fn word_at(bytes: &[u8], at: usize) -> usize {
    let [a, b, c, d, ..] = *bytes.split_at(at).1 else { panic!("a layout holds its words") };
    u32::from_le_bytes([a, b, c, d]) as usize
}

/// Encodes a word. Nothing is lost, since the limits keep every count and offset below 2³².
pub(crate) const fn word(value: usize) -> [u8; WORD] {
    (value as u32).to_le_bytes()
}

/// Copies `bytes` into `layout`, starting at the offset `at`.
#[inline]
pub(crate) const fn put(layout: &mut [u8], at: usize, bytes: &[u8]) {
    let rest = layout.split_at_mut(at).1;
    let target = rest.split_at_mut(bytes.len()).0;
    target.copy_from_slice(bytes);
}
