//! The options of `feen!` as they are given, which may not fit together.

use crate::error::BadOptions;
use crate::value::{BadShape, FeenOptions, Letters, PackedShape, Shape};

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
    match option {
        None => Ok(None),
        Some(None) => Err(BadOptions::NotLetters),
        Some(Some(letters)) => Ok(Some(letters)),
    }
}
