use sashite::sfen;

fn main() {
    let _ = sfen!("7nk/9/7G1/9/9/9/9/9/K8 b P 1 moves P*1b");
}
