//! A position as the key of a book's index.

use core::cmp::Ordering;

use super::PositionView;

impl PositionView<'_> {
    /// A hash on which host and target agree, whatever their word size.
    #[inline]
    pub fn hash(&self) -> u64 {
        let mut hash = self.styles.code() as u64;
        mix(&mut hash, self.board.0);
        mix(&mut hash, self.hands[0].0);
        // An empty hand mixes nothing in, so a piece would otherwise hash alike in either.
        hash = !hash;
        mix(&mut hash, self.hands[1].0);
        hash
    }

    /// The order of positions within a bucket.
    #[inline]
    pub fn order(&self, other: &Self) -> Ordering {
        // Most hands are empty, and comparing even no bytes is a call.
        let hand = |side: usize| match (self.hands[side].0, other.hands[side].0) {
            ([], []) => Ordering::Equal,
            (ours, theirs) => ours.cmp(theirs),
        };
        let by_styles = self.styles.code().cmp(&other.styles.code());
        by_styles.then_with(|| self.board.0.cmp(other.board.0)).then_with(|| hand(0).then(hand(1)))
    }
}

/// Takes sixteen bytes at a time into `hash`, as far as they go, by one wide multiplication.
#[inline]
fn mix(hash: &mut u64, bytes: &[u8]) {
    // No square or item is all of these bits, so neither factor is likely to be zero.
    const KEYS: [u64; 2] = [0x9E37_79B9_7F4A_7C15, 0xD6E8_FEB8_6659_FD93];
    let ((blocks, rest), mut index) = (bytes.as_chunks::<16>(), 0);
    while index < blocks.len() + rest.len().min(1) {
        let block = match blocks.get(index).or(bytes.last_chunk()) {
            Some(block) => u128::from_le_bytes(*block),
            None => rest.iter().fold(0, |block, &byte| block << 8 | byte as u128),
        };
        let product =
            (block as u64 ^ KEYS[0]) as u128 * ((block >> 64) as u64 ^ KEYS[1] ^ *hash) as u128;
        *hash = product as u64 ^ (product >> 64) as u64;
        index += 1;
    }
}
