use core::fmt;

use crate::value::BadShape;

/// Why a set of checks can never be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadOptions {
    /// No board has the shape.
    Shape(BadShape),
    /// `pieces` or `hand` holds something other than letters.
    NotLetters,
    /// `shape` and `irregular` are both given.
    IrregularShape,
    /// `hand` has a letter that `pieces` lacks.
    HandBeyondPieces(char),
}

impl core::error::Error for BadOptions {}
impl fmt::Display for BadOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Shape(problem) => problem.fmt(f),
            Self::NotLetters => f.write_str(
                "`pieces` and `hand` take only letters, with no marks or separators, such as \
                 \"KQRBNP\"",
            ),
            Self::IrregularShape => f.write_str(
                "`shape` and `irregular` contradict each other, since only a regular board has a \
                 shape",
            ),
            Self::HandBeyondPieces(letter) => write!(
                f,
                "`hand` and `pieces` contradict each other, since only `hand` allows \"{letter}\""
            ),
        }
    }
}
