use sashite::fen;

fn main() {
    let _ = fen!("8/8/8/8/8/8/4P3/4K3 w - - 0 1");
}
