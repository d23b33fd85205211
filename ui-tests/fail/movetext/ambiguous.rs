use sashite::fen;

fn main() {
    let _ = fen!("1. d4 d5 2. Nf3 Nf6 3. Nd2");
}
