//! The options of `feen!` as they are given, which may not fit together.

use crate::error::BadOptions;
use crate::value::{BadShape, FeenOptions, Letters, PackedShape, Shape};

/// A set of options. `sashite::Checks` documents the methods that set them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawFeenOptions {
    shape: Option<Result<Shape, BadShape>>,
    /// `None` inside, where the text was not letters.
    pieces: Option<Option<Letters>>,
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

    /// What they demand, or what is wrong with the options themselves.
    pub fn validate(&self) -> Result<FeenOptions, BadOptions> {
        let Self { strict, irregular, .. } = *self;
        let shape = self.shape.transpose().map_err(BadOptions::Shape)?;
        let letters = |given: Option<Option<_>>| {
            given.map(|set| set.ok_or(BadOptions::NotLetters)).transpose()
        };
        let (pieces, hand) = (letters(self.pieces)?.unwrap_or(Letters::ALL), letters(self.hand)?);
        if shape.is_some() && irregular {
            return Err(BadOptions::IrregularShape);
        }
        if let Some(letter) = hand.and_then(|hand| hand.iter().find(|&held| !pieces.contains(held)))
        {
            return Err(BadOptions::HandBeyondPieces(letter));
        }
        Ok(FeenOptions {
            shape: shape.as_ref().and_then(PackedShape::new),
            pieces,
            hand,
            strict,
            irregular,
        })
    }
}
