use sashite::fen;

fn main() {
    let _ = fen!("8/8/8/4p3/3P4/8/8/8 w - - 0 1 moves d4e5");
}
