use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/1pP5/8/8/8/4K3 w - b5 0 2");
}
