//! The options of `feen!`: as they are given, and in a form small enough for an error to carry.

use core::num::NonZeroU64;

use super::error::BadOptions;
use crate::board::{BadShape, Shape};
use crate::token::Letters;

/// A set of options. `sashite::Checks` documents the methods that set them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawFeenOptions {
    // The setters are `const` and cannot fail, so each keeps its error for `validate` to report.
    // An option that was not given is `None`.
    shape: Option<Result<Shape, BadShape>>,
    /// `Some(None)` if the text was not letters.
    pieces: Option<Option<Letters>>,
    /// `Some(None)` if the text was not letters.
    hand: Option<Option<Letters>>,
    strict: bool,
    irregular: bool,
}

#[expect(missing_docs, reason = "they are documented on `sashite::Checks`")]
impl RawFeenOptions {
    pub const NONE: Self =
        Self { shape: None, pieces: None, hand: None, strict: false, irregular: false };

    pub const fn shape(self, sizes: &[usize]) -> Self {
        Self { shape: Some(Shape::new(sizes)), ..self }
    }

    pub const fn pieces(self, letters: &str) -> Self {
        Self { pieces: Some(Letters::new(letters)), ..self }
    }

    pub const fn hand(self, letters: &str) -> Self {
        Self { hand: Some(Letters::new(letters)), ..self }
    }

    pub const fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    pub const fn irregular(self) -> Self {
        Self { irregular: true, ..self }
    }

    /// These and the `outer` ones. Where two disagree, as a shape and `irregular` do, these count.
    #[must_use]
    pub fn added_to(self, outer: Self) -> Self {
        Self {
            shape: self.shape.or(outer.shape.filter(|_| !self.irregular)),
            pieces: self.pieces.or(outer.pieces),
            hand: self.hand.or(outer.hand),
            strict: self.strict || outer.strict,
            irregular: self.irregular || (outer.irregular && self.shape.is_none()),
        }
    }

    /// Checks that each option is well formed, and that they fit together.
    pub fn validate(&self) -> Result<FeenOptions, BadOptions> {
        let Self { strict, irregular, .. } = *self;
        let shape = self.shape.transpose().map_err(BadOptions::Shape)?;
        let pieces = validate_letters(self.pieces)?.unwrap_or(Letters::ALL);
        let hand = validate_letters(self.hand)?;
        if shape.is_some() && irregular {
            return Err(BadOptions::IrregularShape);
        }
        if let Some(hand) = hand
            && let Some(letter) = hand.iter().find(|&held| !pieces.contains(held))
        {
            return Err(BadOptions::HandBeyondPieces(letter));
        }
        let shape = shape.as_ref().and_then(PackedShape::new);
        Ok(FeenOptions { shape, pieces, hand, strict, irregular })
    }
}

/// The letters of the option `pieces` or `hand`, or `None` if it was not given.
fn validate_letters(option: Option<Option<Letters>>) -> Result<Option<Letters>, BadOptions> {
    option.map(|letters| letters.ok_or(BadOptions::NotLetters)).transpose()
}

/// The options of `feen!`, once they are known to fit together.
///
/// A `ParseError` carries them, so that a correction that it suggests is checked with the same
/// options as the original text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FeenOptions {
    pub(crate) shape: Option<PackedShape>,
    pub(crate) pieces: Letters,
    pub(crate) hand: Option<Letters>,
    pub(crate) strict: bool,
    pub(crate) irregular: bool,
}

impl FeenOptions {
    /// No option, so that only the grammar is checked.
    pub const NONE: Self =
        Self { shape: None, pieces: Letters::ALL, hand: None, strict: false, irregular: false };

    /// Whether the option `shape` is given.
    pub const fn has_shape(&self) -> bool {
        self.shape.is_some()
    }

    /// Whether the option `irregular` is given.
    pub const fn is_irregular(&self) -> bool {
        self.irregular
    }
}

/// A [`Shape`] packed into 8 bytes with the Elias gamma code.
///
/// A plain `Shape` takes 144 bytes on a 64-bit machine. `ParseError` carries the options and is
/// returned by value, so the shape is packed to keep that error small.
///
/// The code spends few bits on small numbers, and needs no separators. Take a size that has `n`
/// binary digits after its leading 1. From the lowest bit up, its code is `n` zeros, then a 1, then
/// a field that holds those `n` digits. The zeros tell the reader how wide the field is.
///
/// | Size | In binary | Code: digits, 1, zeros |
/// |---|---|---|
/// | 1 | `1` | `1` |
/// | 2 | `10` | `0 1 0` |
/// | 5 | `101` | `01 1 00` |
///
/// The outermost size takes the lowest bits, so `[2, 5]` is `01100` followed by `010`.
///
/// A size takes `2n + 1` bits. A shape has at most 17 sizes, whose product is at most 2^20, so it
/// takes at most 2 * 20 + 17 = 57 bits. Each code contains a 1, so the number is never zero, and an
/// `Option` of it takes no more room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PackedShape(NonZeroU64);

impl PackedShape {
    /// Returns `None` if the shape has no sizes.
    pub(crate) fn new(shape: &Shape) -> Option<Self> {
        let mut packed = 0_u64;
        // Each size pushes the earlier ones up, so the outermost is added last.
        for &size in shape.iter().rev() {
            let digit_count = size.ilog2();
            let leading_one = 1 << digit_count;
            let digits = size as u64 - leading_one;
            // Append the digits, then the 1, then the zeros.
            packed = (packed << digit_count) | digits;
            packed = (packed << 1) | 1;
            packed <<= digit_count;
        }
        NonZeroU64::new(packed).map(Self)
    }

    /// The shape that was packed.
    pub(crate) fn unpack(self) -> Shape {
        let mut shape = Shape::EMPTY;
        let mut packed = self.0.get();
        while packed != 0 {
            // Count the zeros, then drop them and the 1.
            let digit_count = packed.trailing_zeros();
            packed >>= digit_count + 1;

            let leading_one = 1 << digit_count;
            let digits = packed % leading_one;
            packed >>= digit_count;
            shape.push((leading_one + digits) as usize);
        }
        shape
    }
}
