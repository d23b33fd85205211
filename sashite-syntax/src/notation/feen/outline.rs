//! Judges whether the shape of a valid board looks like a typo.

use crate::check::likely_typo;
use crate::error::{Place, Typo, Warning};
use crate::notation::Outline;
use crate::scan::{ScannedBoard, Spans};
use crate::value::FeenOptions;

/// How the ranks of `board` look. A shape that the options allow by name is never suspect.
pub(super) fn outline_of(board: &ScannedBoard<'_>, options: &FeenOptions) -> Outline {
    let shape_is_given = options.irregular || options.shape.is_some();
    if shape_is_given {
        Outline::AsExpected
    } else if let Some(warning) = warning(board) {
        Outline::LikelyTypo(warning)
    } else if board.header.regular {
        Outline::AsExpected
    } else {
        Outline::Uneven
    }
}

fn warning(board: &ScannedBoard<'_>) -> Option<Warning> {
    let (typo, place) = match board.cursor.text {
        b"" => (Typo::Empty, Place::Board),
        // This is a valid rank of eight pieces, but hardly what its writer meant.
        b"startpos" => (Typo::Startpos, Place::Board),
        _ if board.header.regular => return None,
        _ => likely_typo(board.ranks())?,
    };
    let span = Spans::new(board.cursor).span(place)?;
    Some(Warning { typo, start: span.start, end: span.end })
}
