use core::num::NonZeroU64;

use super::{Letters, Shape};

/// The options of `feen!`, once they are known to fit together.
///
/// They are small because every error carries them, so that its corrections can pass them too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FeenOptions {
    pub(crate) shape: Option<PackedShape>,
    pub(crate) pieces: Letters,
    pub(crate) hand: Option<Letters>,
    pub(crate) strict: bool,
    pub(crate) irregular: bool,
}

impl FeenOptions {
    /// Only the grammar.
    pub const NONE: Self =
        Self { shape: None, pieces: Letters::ALL, hand: None, strict: false, irregular: false };
}

/// Each size, over as many zeros as it has bits after its leading one, the outermost lowest. The
/// limits on squares and ranks keep that within 57 bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PackedShape(NonZeroU64);

impl PackedShape {
    pub(crate) fn new(shape: &Shape) -> Option<Self> {
        let push = |packed: u64, &size: &usize| {
            let bits = size.ilog2();
            let low = size as u64 - (1 << bits);
            (((packed << bits) + low) * 2 + 1) << bits
        };
        NonZeroU64::new(shape.iter().rfold(0, push)).map(Self)
    }

    pub(crate) fn unpack(self) -> Shape {
        let (mut shape, mut packed) = (Shape::EMPTY, self.0.get());
        while packed != 0 {
            let bits = packed.trailing_zeros();
            packed >>= bits + 1;
            shape.push((1 << bits) + (packed % (1 << bits)) as usize);
            packed >>= bits;
        }
        shape
    }
}
