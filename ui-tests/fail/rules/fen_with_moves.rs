use sashite::fen;

fn main() {
    let _ = fen!("position startpos moves e2e5");
}
