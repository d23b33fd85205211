//! Mistakes in what stands around the moves: comments, variations and the result.

use thiserror::Error;

use crate::value::limits::VARIATIONS;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadMovetext {
    #[error(r#"this comment is never closed, expected "}}""#)]
    OpenComment,
    #[error(r#"this variation is never closed, expected ")""#)]
    OpenVariation,
    #[error("no variation is open here")]
    UnopenedVariation,
    #[error("this variation follows no move, expected it after the one that it replaces")]
    EarlyVariation,
    #[error("variations are nested deeper than the limit of {VARIATIONS}")]
    DeepVariation,
    #[error("found more after the result, expected the end of the game")]
    AfterResult,
}
