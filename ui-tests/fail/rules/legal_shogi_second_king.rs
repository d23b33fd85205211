use sashite::sfen;

fn main() {
    let _ = sfen!("4k4/9/9/9/9/9/9/9/4k4 b - 1");
}
