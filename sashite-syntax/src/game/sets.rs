//! Sets of squares, held as the bits of an integer.

/// The most squares that a `u64` can hold.
pub(crate) const SET_SIZE: usize = u64::BITS as usize;

/// The set of the `squares` that equal `byte`. Bit 0 stands for the first square.
///
/// The trick is SWAR ("SIMD within a register"): the eight squares are read as one `u64`, so that a
/// few operations compare them all, with no loop and no branch.
#[inline]
pub(crate) const fn places_of(squares: [u8; 8], byte: u8) -> u8 {
    /// Multiplying a byte by this copies it into all eight bytes.
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    const LOW_SEVEN_BITS: u64 = EACH_BYTE * 0x7F;
    /// Multiplying by this moves the lowest bit of byte `n` to bit `n` of the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    const TOP_BYTE_SHIFT: u32 = 56;

    // A byte of `difference` is zero exactly where the square equals `byte`.
    let difference = u64::from_le_bytes(squares) ^ (EACH_BYTE * byte as u64);
    // Adding 0x7F to a byte's low seven bits sets its top bit unless they are all zero. The sum is
    // at most 0xFE, so it never carries into the next byte.
    let low_bits_differ = (difference & LOW_SEVEN_BITS) + LOW_SEVEN_BITS;
    // Each byte becomes 1 if the square is equal, and 0 if it is not.
    let equal = !(low_bits_differ | difference | LOW_SEVEN_BITS) >> 7;
    (equal.wrapping_mul(GATHER) >> TOP_BYTE_SHIFT) as u8
}

/// The set of the `squares` that are not empty, among the first [`SET_SIZE`].
#[inline]
pub(crate) const fn occupied(squares: &[u8]) -> u64 {
    let first = if let Some(first) = squares.first_chunk::<SET_SIZE>() { first } else { squares };
    let (mut groups_of_eight, mut left_over) = first.as_chunks();
    // Both loops run backwards and shift the set up, so that the first square ends in bit 0. They
    // use slice patterns because macros run them unoptimised, where an iterator costs calls.
    let mut set = 0;
    while let [earlier @ .., last] = left_over {
        set = (set << 1) + (*last != 0) as u64;
        left_over = earlier;
    }
    while let [earlier @ .., last] = groups_of_eight {
        let empty = places_of(*last, 0);
        set = (set << 8) + !empty as u64;
        groups_of_eight = earlier;
    }
    set
}

/// The indices of the bits that are set, lowest first.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(set)?.trailing_zeros();
        // This clears the lowest bit that is set.
        set &= set - 1;
        Some(lowest as u8)
    })
}
