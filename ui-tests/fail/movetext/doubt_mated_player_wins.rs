use sashite::fen;

fn main() {
    let _ = fen!("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 0-1");
}
