use sashite::fen;

fn main() {
    let _ = fen!("1. e4", legal);
}
