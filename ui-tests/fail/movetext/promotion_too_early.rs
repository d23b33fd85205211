use sashite::fen;

fn main() {
    let _ = fen!("7k/8/4P3/8/8/8/8/K7 w - - 0 1 moves e6e7q");
}
