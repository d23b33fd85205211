//! Hashes and orders positions, so that they can be the keys of a book's index.

use core::cmp::Ordering;

use super::PositionView;

impl PositionView<'_> {
    /// A hash that is the same on every machine, because a macro builds the index on the host and
    /// the program searches it on the target.
    #[inline]
    pub fn hash(&self) -> u64 {
        let mut hash = self.styles.code() as u64;
        mix(&mut hash, self.board.0);
        mix(&mut hash, self.hands[0].0);
        // An empty hand leaves the hash unchanged. Without this inversion between the hands, a
        // piece would hash the same whichever player held it.
        hash = !hash;
        mix(&mut hash, self.hands[1].0);
        hash
    }

    /// The order of positions within a bucket: by styles, then by board, then by hands.
    #[inline]
    pub fn order(&self, other: &Self) -> Ordering {
        // Two empty hands are the usual case, and comparing even empty slices calls `memcmp`.
        let by_hand = |side: usize| match (self.hands[side].0, other.hands[side].0) {
            ([], []) => Ordering::Equal,
            (ours, theirs) => ours.cmp(theirs),
        };
        let by_styles = self.styles.code().cmp(&other.styles.code());
        by_styles
            .then_with(|| self.board.0.cmp(other.board.0))
            .then_with(|| by_hand(0).then(by_hand(1)))
    }
}

/// The number of bytes that one multiplication mixes into the hash.
const BLOCK_LEN: usize = 16;

// Each half of a block is XORed with one of these. A factor of zero would erase the hash, and
// empty squares are zeros, whereas real squares and hands are unlikely to equal these constants.
const LOW_KEY: u64 = 0x9E37_79B9_7F4A_7C15;
const HIGH_KEY: u64 = 0xD6E8_FEB8_6659_FD93;

/// Mixes `bytes` into `hash`, a block at a time.
#[inline]
fn mix(hash: &mut u64, bytes: &[u8]) {
    // Most hands are empty, and macros run unoptimised, where even splitting nothing is dear.
    if bytes.is_empty() {
        return;
    }
    let (mut blocks, rest) = bytes.as_chunks::<BLOCK_LEN>();
    while let [block, later @ ..] = blocks {
        mix_block(hash, u128::from_le_bytes(*block));
        blocks = later;
    }
    // For an incomplete last block, the last 16 bytes are read, overlapping the block before. Only
    // an input that is shorter than one block is gathered byte by byte.
    match bytes.last_chunk() {
        _ if rest.is_empty() => {}
        Some(block) => mix_block(hash, u128::from_le_bytes(*block)),
        None => mix_block(hash, rest.iter().fold(0, |block, &byte| block << 8 | byte as u128)),
    }
}

/// Folded multiplication: the two halves of the block are multiplied to 128 bits, and the halves of
/// the product are XORed. That is one multiplication for 16 bytes.
#[inline]
const fn mix_block(hash: &mut u64, block: u128) {
    let low = block as u64 ^ LOW_KEY;
    let high = (block >> 64) as u64 ^ HIGH_KEY ^ *hash;
    let product = low as u128 * high as u128;
    *hash = product as u64 ^ (product >> 64) as u64;
}
