sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", maximum = 1)]
            King,
            #[piece("P", hand)]
            Pawn,
        }

        impl Position {
            pub fn kings(&self) -> usize {
                self.pieces().filter(|(_, piece)| piece.kind == Kind::King).count()
            }
        }
    }
}

use tiny::Kind::{self, *};
use tiny::{Piece, Position, Square, piece, square};

const START: Position = tiny::position!("k3/4/4/K3 / T/t");
static BOOK: sashite::Book<Position> = tiny::include_book!("openings.feen");

fn worth(square: Square, piece: Piece) -> u8 {
    match (square, piece) {
        (square!("a1"), piece!("K")) => 0,
        (_, Piece { kind: King, .. }) => square.rank(),
        (_, Piece { kind: Pawn, .. }) => 1,
    }
}

fn main() {
    let parsed: Position = tiny::position_str!("k3/4/4/K3 / T/t").parse().unwrap();
    println!("{parsed} {} {}", START.kings(), BOOK.len());
    println!("{:?} {}", Kind::ALL.map(Kind::spelling), worth(square!("a1"), piece!("K")));
}
