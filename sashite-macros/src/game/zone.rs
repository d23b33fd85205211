//! The squares that `on` names.

use sashite_syntax::layout::BoardView;
use sashite_syntax::value::{Coordinate, Game};
use syn::{Error, Result};

use crate::text::Text;

/// Boxes of squares, each from its lowest corner to its highest.
pub(super) struct Zone(Vec<[Coordinate; 2]>);

impl Zone {
    pub(super) fn parse(text: &Text, game: &'static Game) -> Result<Self> {
        let refuse = |problem: String| Error::new(text.span, problem);
        let square = |name: &str| match Coordinate::parse(name) {
            Ok(square) if game.index(square).is_some() => Ok(square),
            Ok(_) => {
                let [first, last] = [0, BoardView(game.board).square_count() - 1]
                    .map(|index| game.coordinate(index));
                Err(refuse(format!(
                    "the square \"{name}\" is off the board, which runs from {first} to {last}"
                )))
            }
            Err(_) => Err(refuse(format!(
                "found {name:?}, expected a square in CELL\nhelp: a zone is squares and rectangles between spaces, such as \"a1-i8 e9\""
            ))),
        };
        let mut boxes = Vec::new();
        for word in text.value.split_whitespace() {
            let (from, to) = word.split_once('-').unwrap_or((word, word));
            boxes.push(corners(square(from)?, square(to)?));
        }
        if boxes.is_empty() {
            return Err(refuse(
                "this zone has no squares, expected some such as \"a1-i8 e9\"".to_owned(),
            ));
        }
        Ok(Self(boxes))
    }

    /// The same zone from the other end of the board.
    pub(super) fn mirrored(&self, game: &Game) -> Self {
        let top = game.coordinate(0).rank().unwrap_or(0);
        let mirror = |square: Coordinate| match *square.indices() {
            [file, rank, ref layer @ ..] => at(&[&[file, top - rank], layer].concat()),
            _ => square,
        };
        Self(self.0.iter().map(|&[low, high]| corners(mirror(low), mirror(high))).collect())
    }

    pub(super) fn contains(&self, square: Coordinate) -> bool {
        self.0.iter().any(|[low, high]| {
            let bounds = low.indices().iter().zip(high.indices());
            bounds.zip(square.indices()).all(|((low, high), part)| (low..=high).contains(&part))
        })
    }

    /// The zone in the names that the game's players use.
    pub(super) fn describe(&self, game: &'static Game) -> String {
        let parts = self.0.iter().map(|&[low, high]| match low == high {
            true => game.square_name(low).to_string(),
            false => format!("{}-{}", game.square_name(low), game.square_name(high)),
        });
        parts.collect::<Vec<_>>().join(" ")
    }
}

fn corners(a: Coordinate, b: Coordinate) -> [Coordinate; 2] {
    [u8::min, u8::max].map(|pick| {
        at(&a.indices().iter().zip(b.indices()).map(|(&a, &b)| pick(a, b)).collect::<Vec<_>>())
    })
}

fn at(indices: &[u8]) -> Coordinate {
    Coordinate::new(indices).expect("they are as many as a square's")
}
