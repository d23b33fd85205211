use sashite::fen;

fn main() {
    let _ = fen!("8/8/8/8/8/8/8/K3K3 w - - 0 1", partial);
}
