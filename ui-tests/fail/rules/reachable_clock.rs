use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/3pP3/8/8/8/4K3 w - d6 7 9", reachable);
}
