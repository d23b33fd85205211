use sashite::fen;

fn main() {
    let _ = fen!("8/8/8/8/8/8/8/4K1R1 w K - 0 1");
}
