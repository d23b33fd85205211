use crate::value::ShapeFlaw;

/// Why a set of checks can never be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// No board has the shape.
    #[error("{0}")]
    Shape(ShapeFlaw),
    /// `pieces` or `hand` holds something other than letters.
    #[error(
        "`pieces` and `hand` take only letters, with no marks or separators, such as \"KQRBNP\""
    )]
    NotLetters,
    /// `shape` and `irregular` are both given.
    #[error(
        "`shape` and `irregular` contradict each other, since only a regular board has a shape"
    )]
    IrregularShape,
    /// `hand` has a letter that `pieces` lacks.
    #[error("`hand` and `pieces` contradict each other, since only `hand` allows \"{0}\"")]
    HandBeyondPieces(char),
}
