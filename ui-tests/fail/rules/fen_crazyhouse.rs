use sashite::fen;

fn main() {
    let _ = fen!("4k3/8/8/8/8/8/8/4K3[Nq] w - - 0 1");
}
