use sashite::fen_str;

fn main() {
    let _ = fen_str!("1. e4 e5 3. Bb5");
}
