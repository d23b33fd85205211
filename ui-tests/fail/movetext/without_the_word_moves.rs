use sashite::fen;

fn main() {
    let _ = fen!("position startpos e2e4");
}
