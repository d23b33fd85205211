use sashite::fen;

fn main() {
    let _ = fen!("1. d4 d5 2. Bc4");
}
