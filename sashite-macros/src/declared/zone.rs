//! A zone: the squares where the key `on` lets a piece stand.

use sashite_formats::arguments::text::TextArgument;
use sashite_syntax::board::BoardView;
use sashite_syntax::game::{Game, SquareNaming};
use sashite_syntax::read;
use sashite_syntax::token::Coordinate;
use syn::Error;

// The places of the file and the rank among a coordinate's indices.
const FILE_AXIS: usize = 0;
const RANK_AXIS: usize = 1;

pub(super) struct Zone {
    regions: Vec<Region>,
}

impl Zone {
    /// Reads squares and rectangles between spaces, such as "a1-i8 e9". `naming` is either
    /// CELL or the game's own.
    pub(super) fn parse(
        text: &TextArgument,
        game: &'static Game,
        naming: SquareNaming,
    ) -> syn::Result<Self> {
        let square = |name| {
            parse_square(name, game, naming).map_err(|problem| Error::new(text.span, problem))
        };
        let mut regions = Vec::new();
        for word in text.value.split_whitespace() {
            let (from, to) = word.split_once('-').unwrap_or((word, word));
            regions.push(Region::between(square(from)?, square(to)?));
        }
        if regions.is_empty() {
            let message = "this zone has no squares, expected some such as \"a1-i8 e9\"";
            return Err(Error::new(text.span, message));
        }
        Ok(Self { regions })
    }

    /// The same zone as the second player sees it, with the order of the ranks reversed.
    pub(super) fn mirrored(&self, game: &Game) -> Self {
        // Squares are numbered in the order that they are written, so square 0 is on the top rank.
        let top_rank = game.coordinate(0).rank().unwrap_or(0);
        let regions = self.regions.iter().map(|region| region.reversed(RANK_AXIS, top_rank));
        Self { regions: regions.collect() }
    }

    /// The same zone turned half round, which also reverses the order of the files.
    pub(super) fn rotated(&self, game: &Game) -> Self {
        let board = BoardView(game.board);
        let last_file = |rank| (board.rank(rank).len() - 1) as u8;
        let mut regions = Vec::new();
        for region in self.mirrored(game).regions {
            if board.shape().is_some() {
                regions.push(region.reversed(FILE_AXIS, last_file(0)));
                continue;
            }
            // Each rank is reversed within its own width, so a rectangle does not stay one.
            for rank in (0..board.rank_count()).rev() {
                let squares = board.rank(rank).map(|index| game.coordinate(index));
                let inside: Vec<Coordinate> =
                    squares.filter(|&square| region.contains(square)).collect();
                if let (Some(&low), Some(&high)) = (inside.first(), inside.last()) {
                    regions.push(Region { low, high }.reversed(FILE_AXIS, last_file(rank)));
                }
            }
        }
        Self { regions }
    }

    pub(super) fn contains(&self, square: Coordinate) -> bool {
        self.regions.iter().any(|region| region.contains(square))
    }

    /// The zone as text for messages, with the names of squares that the game's players use.
    pub(super) fn describe(&self, game: &'static Game) -> String {
        let parts: Vec<String> = self.regions.iter().map(|region| region.describe(game)).collect();
        parts.join(" ")
    }
}

/// A line, rectangle or box of squares, which includes both of its corners.
struct Region {
    /// The corner with the lowest file, rank and layer.
    low: Coordinate,
    /// The corner with the highest file, rank and layer.
    high: Coordinate,
}

impl Region {
    /// The region that has these opposite corners, in either order.
    fn between(one: Coordinate, other: Coordinate) -> Self {
        Self { low: on_each_axis(one, other, u8::min), high: on_each_axis(one, other, u8::max) }
    }

    /// The region counted from the other end of an `axis` that runs to `last`, if the board has it.
    fn reversed(&self, axis: usize, last: u8) -> Self {
        let reverse = |square: Coordinate| {
            let mut indices = square.indices().to_vec();
            if let Some(index) = indices.get_mut(axis) {
                *index = last - *index;
            }
            coordinate(&indices)
        };
        Self::between(reverse(self.low), reverse(self.high))
    }

    fn contains(&self, square: Coordinate) -> bool {
        let bounds = self.low.indices().iter().zip(self.high.indices());
        bounds.zip(square.indices()).all(|((low, high), index)| (low..=high).contains(&index))
    }

    fn describe(&self, game: &'static Game) -> String {
        let low = game.square_name(self.low);
        if self.low == self.high {
            return low.to_string();
        }
        format!("{low}-{}", game.square_name(self.high))
    }
}

/// Reads a square of the game's board, or gives the message for its error.
fn parse_square(
    name: &str,
    game: &'static Game,
    naming: SquareNaming,
) -> Result<Coordinate, String> {
    if !matches!(naming, SquareNaming::Cell) {
        let index = read::square(game, name).map_err(|error| error.report(name).to_string())?;
        return Ok(game.coordinate(index));
    }
    let Ok(square) = Coordinate::parse(name) else {
        return Err(format!(
            "found {name:?}, expected a square in CELL\nhelp: a zone is squares and rectangles between spaces, such as \"a1-i8 e9\""
        ));
    };
    if game.index(square).is_none() {
        let extent = describe_extent(game, square);
        return Err(format!("the square \"{name}\" is off the board, {extent}"));
    }
    Ok(square)
}

/// A clause that says how far the board reaches, for the error about the square `outside` it.
fn describe_extent(game: &Game, outside: Coordinate) -> String {
    let board = BoardView(game.board);
    if board.shape().is_some() {
        // The first square and the last are opposite corners, though not the lowest and highest.
        let first = game.coordinate(0);
        let last = game.coordinate(board.square_count() - 1);
        let Region { low, high } = Region::between(first, last);
        return format!("whose squares run from {low} to {high}");
    }

    // No two corners describe a board with uneven ranks, so only the rank in question is given.
    let rank_count = board.rank_count();
    match outside.rank().map(usize::from) {
        Some(rank) if rank < rank_count => {
            // CELL counts ranks from the bottom, and the layout counts them from the top.
            let squares = board.rank(rank_count - 1 - rank);
            let first = game.coordinate(squares.start);
            let last = game.coordinate(squares.end - 1);
            format!("whose rank {} runs from {first} to {last}", rank + 1)
        }
        _ => format!("whose ranks run from 1 to {rank_count}"),
    }
}

/// The square whose file, rank and layer are each the one that `pick` chooses from two squares.
fn on_each_axis(one: Coordinate, other: Coordinate, pick: fn(u8, u8) -> u8) -> Coordinate {
    let pairs = one.indices().iter().zip(other.indices());
    let indices: Vec<u8> = pairs.map(|(&one, &other)| pick(one, other)).collect();
    coordinate(&indices)
}

fn coordinate(indices: &[u8]) -> Coordinate {
    Coordinate::new(indices).expect("the indices come from a square, so there are 1 to 3")
}
