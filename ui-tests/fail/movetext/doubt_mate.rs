use sashite::fen;

fn main() {
    let _ = fen!("1. e4 f5 2. Qh5#");
}
