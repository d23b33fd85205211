use sashite::fen;

fn main() {
    let _ = fen!("startpos", reachable, legal = false);
}
