use sashite::fen;

fn main() {
    let _ = fen!("7k/4P3/8/8/8/8/8/K7 w - - 0 1 moves e8=K");
}
