use sashite::fen_str;

fn main() {
    let _ = matches!("", fen_str!("4k3/8/8/8/8/8/8/4K3 x"));
}
