use sashite::sfen;

fn main() {
    let _ = sfen!("8k/9/3+G5/9/9/9/9/9/K8 b - 1");
}
