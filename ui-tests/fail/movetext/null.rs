use sashite::fen;

fn main() {
    let _ = fen!("startpos moves e2e4 0000");
}
