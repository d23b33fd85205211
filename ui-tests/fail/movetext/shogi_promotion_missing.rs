use sashite::sfen;

fn main() {
    let _ = sfen!("k8/6P2/9/9/9/9/9/9/K8 b - 1 moves 3b3a");
}
