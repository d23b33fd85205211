use sashite::sfen;

fn main() {
    let _ = sfen!("k8/9/9/9/9/9/9/9/K8 b N 1 moves N*5b");
}
