use sashite::fen;

fn main() {
    let _ = fen!(
        "1. e4 e5
         2. Nf3 Nc6 {the main line}
         3. Bb5 a6 4. Bb3 Nf6
         5. O-O Be7"
    );
}
