use sashite::fen;

fn main() {
    let _ = fen!("startpos", legal = false, legal = true);
}
