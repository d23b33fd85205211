use sashite::fen;

fn main() {
    let _ = fen!("1. e4 {best e5 2. Nf3 {solid} e5");
}
