use sashite::fen;

fn main() {
    let _ = fen!("1r4k1/8/8/8/8/8/8/2R3K1 w Qq - 0 1");
}
