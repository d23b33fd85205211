use sashite::fen;

fn main() {
    let _ = fen!("r3k2r/8/8/8/8/8/8/R3K1R1 b KQkq - 1 1");
}
