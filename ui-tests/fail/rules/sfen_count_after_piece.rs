use sashite::sfen;

fn main() {
    let _ = sfen!("8k/9/9/9/9/9/9/9/K8 b G3 1");
}
