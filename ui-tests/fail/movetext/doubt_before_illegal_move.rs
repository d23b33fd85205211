use sashite::fen;

fn main() {
    let _ = fen!("1. e4 e5 3. Bb5 a6 4. Ba4 Nf6 5. O-O");
}
