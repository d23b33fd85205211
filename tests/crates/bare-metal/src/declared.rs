//! A declared game is read, played, checked and written with no allocator.

use core::fmt::{self, Write};

use sashite::{Book, ParseError, PositionError};

use self::tiny::{Position, Square, include_book, piece, position, position_str, square};

sashite::game! {
    #[game(shape = [3, 3], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("P", total = 2, hand)]
            Pawn,
        }
    }
}

pub const START: Position = position!("k2/3/1PK[] w");
pub const TEXT: &str = position_str!("k2/3/1PK[] w");
pub static BOOK: Book<Position> = include_book!("../../books/files/tiny.epd");

const _: () = assert!(!core::mem::needs_drop::<Position>());
const _: () = assert!(matches!(START.get(square!("b1")), Some(piece!("P"))));

pub fn read(text: &str) -> Result<Position, ParseError> {
    text.parse()
}

pub fn play(position: Position, from: Square, to: Square) -> Result<Position, PositionError> {
    let next = position.with(from, None).with(to, position.get(from)).with_turn(!position.turn());
    next.check().map(|()| next)
}

pub fn write_from_book(position: &Position, out: &mut dyn Write) -> fmt::Result {
    BOOK.probe(position)
        .try_for_each(|entry| write!(out, "{}\n{}", entry.value(), position.diagram()))
}

sashite::game! {
    #[game(shape = [2, 3], notation = plain, turn = ["x", "o"], wall = "-", counters(passes))]
    #[game(start = "x-1/2o", moves, bitboards)]
    pub mod own {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

pub const LINE: [own::Move; 3] = own::moves!("a1 c1c2 0000");

const _: () = assert!(matches!(LINE[1], own::mv!("c1c2")));
const _: () = assert!(own::position!("startpos").wall_bitboard() == 1 << 4);

pub fn echo_command(text: &str, out: &mut dyn Write) -> fmt::Result {
    let (position, mut moves) = own::Position::split_command(text).map_err(|_| fmt::Error)?;
    write!(out, "{position} moves")?;
    moves.try_for_each(|found| write!(out, " {found}"))
}

pub fn with_stones(stones: u128) -> Result<own::Position, PositionError> {
    own::Position::from_bitboards([(own::piece!("x"), stones)], sashite::Side::First, 0)
}
