use sashite::fen;

fn main() {
    let _ = fen!("4k3/3n4/8/3pP3/8/8/8/4K3 w - d6 0 1");
}
