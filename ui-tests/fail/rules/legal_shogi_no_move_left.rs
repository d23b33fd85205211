use sashite::sfen;

fn main() {
    let _ = sfen!("4k4/7N1/9/9/9/9/9/9/4K4 b - 1");
}
