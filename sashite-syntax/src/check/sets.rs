//! Sets of squares as bits.

/// A bit for each of `squares` that is `byte`.
#[inline]
pub(crate) const fn places_of(squares: [u8; 8], byte: u8) -> u8 {
    // A byte's top bit is set where it is equal, and the product gathers those.
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const LOW: u64 = ONES * 0x7F;
    let differs = u64::from_le_bytes(squares) ^ (ONES * byte as u64);
    let equal = !(((differs & LOW) + LOW) | differs | LOW);
    ((equal >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// A bit for each of the first 64 `squares` that is not empty.
#[inline]
pub(crate) fn occupied(squares: &[u8]) -> u64 {
    let ((mut eights, mut rest), mut set) = (squares[..squares.len().min(64)].as_chunks(), 0);
    while let [earlier @ .., last] = rest {
        (set, rest) = (set * 2 + (*last != 0) as u64, earlier);
    }
    while let [earlier @ .., last] = eights {
        (set, eights) = (set * 256 + !places_of(*last, 0) as u64, earlier);
    }
    set
}

/// The bits that are set, lowest first.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(lowest as u8)
    })
}
