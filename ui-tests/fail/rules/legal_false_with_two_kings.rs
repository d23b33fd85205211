use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/8/8/8/8/K3K3 w - - 0 1 moves Ka2", legal = false);
}
