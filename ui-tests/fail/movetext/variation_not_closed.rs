use sashite::fen;

fn main() {
    let _ = fen!("1. e4 e5 (1... c5 2. Nf3 2. Nf3 Nc6");
}
