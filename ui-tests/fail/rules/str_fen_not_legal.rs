use sashite::fen_str;

fn main() {
    let _ = fen_str!("4k3/8/8/8/8/8/8/4K2P w - - 0 1");
}
