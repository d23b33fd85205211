use sashite::sfen;

fn main() {
    let _ = sfen!("k8/9/9/9/9/9/2P6/9/K8 b P 1 moves P*7c");
}
