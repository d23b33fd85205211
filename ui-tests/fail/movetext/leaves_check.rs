use sashite::fen;

fn main() {
    let _ = fen!("1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. d4 Nxd4");
}
