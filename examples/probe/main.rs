//! Hands an engine's board to `sashite`.

mod board;

fn main() {
    println!("{}", board::to_fen(&cozy_chess::Board::startpos()).diagram());
}
