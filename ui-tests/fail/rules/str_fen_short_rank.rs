use sashite::fen_str;

fn main() {
    let _ = fen_str!("4k3/8/8/7/8/8/8/4K3 w - - 0 1");
}
