use sashite::fen;

fn main() {
    let _ = fen!("startpos moves e2e4 e7e5 e2e3");
}
