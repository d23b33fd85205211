use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/8/8/8/8/4K2R w K -", diagram);
}
