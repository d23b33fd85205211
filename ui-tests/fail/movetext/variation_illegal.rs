use sashite::fen;

fn main() {
    let _ = fen!("1. e4 e5 (1... Nf3) 2. Nc3");
}
