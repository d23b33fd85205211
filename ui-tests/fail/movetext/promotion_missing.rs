use sashite::fen;

fn main() {
    let _ = fen!("3r3k/4P3/8/8/8/8/8/K7 w - - 0 1 moves exd8");
}
