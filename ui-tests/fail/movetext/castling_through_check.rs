use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/b7/8/8/8/8/4K2R w K - 0 1 moves O-O");
}
