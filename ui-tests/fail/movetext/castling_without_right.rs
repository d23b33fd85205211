use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/8/8/8/8/R3K2R w Q - 0 1 moves O-O");
}
