//! Options for FEEN that are malformed or contradict each other.

use thiserror::Error;

use crate::value::BadShape;

/// Why a set of options can never be applied.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BadOptions {
    /// No board has the shape.
    #[error(transparent)]
    Shape(BadShape),
    /// `pieces` or `hand` holds something other than letters.
    #[error(
        r#"`pieces` and `hand` take only letters, with no marks or separators, such as "KQRBNP""#
    )]
    NotLetters,
    /// `shape` and `irregular` are both given.
    #[error(
        "`shape` and `irregular` contradict each other, since only a regular board has a shape"
    )]
    IrregularShape,
    /// `hand` has a letter that `pieces` lacks.
    #[error(r#"`hand` and `pieces` contradict each other, since only `hand` allows "{0}""#)]
    HandBeyondPieces(char),
}
