use sashite::sfen;

fn main() {
    let _ = sfen!("k8/9/9/4G4/9/9/9/9/K8 b - 1 moves 5d5c+");
}
