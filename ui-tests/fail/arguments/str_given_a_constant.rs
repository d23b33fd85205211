use sashite::fen_str;

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

fn main() {
    let _ = fen_str!(KINGS);
}
