use sashite::fen;

fn main() {
    let _ = fen!("1. f3 e5 2. g4 Qh4# 0-1 3. Kf2");
}
