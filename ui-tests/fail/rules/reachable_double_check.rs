use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1", reachable);
}
