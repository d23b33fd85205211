use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/3N1N2/8/8/8/4R3/4K3 b - - 0 1");
}
