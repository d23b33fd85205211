//! A small opening book.

use crate::{Book, Move, Position, include_book};

/// Common openings. The operation `id` is a position's name, and `bm` lists its usual moves.
pub static OPENINGS: Book<Position> = include_book!("openings.epd", moves = "bm");

impl Position {
    /// The name that [`OPENINGS`] gives this position.
    #[must_use]
    pub fn opening(&self) -> Option<&'static str> {
        OPENINGS.probe(self).find_map(|entry| entry.operation("id"))
    }

    /// The moves that [`OPENINGS`] suggests here.
    #[must_use]
    pub fn book_moves(&self) -> Vec<Move> {
        OPENINGS
            .probe(self)
            .filter_map(|entry| entry.operation("bm"))
            .flat_map(str::split_whitespace)
            .map(|text| text.parse().expect("the option `moves` has checked every move"))
            .collect()
    }
}
