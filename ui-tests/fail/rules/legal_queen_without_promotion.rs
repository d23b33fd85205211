use sashite::fen;

fn main() {
    let _ = fen!("3qkq2/pppppppp/8/8/8/8/8/4K3 w - - 0 1");
}
