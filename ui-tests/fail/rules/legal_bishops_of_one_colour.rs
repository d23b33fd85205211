use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/8/8/8/PPPPPPPP/2B1K1B1 w - - 0 1");
}
