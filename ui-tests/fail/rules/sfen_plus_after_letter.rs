use sashite::sfen;

fn main() {
    let _ = sfen!("4k4/P+8/9/9/9/9/9/9/4K4 b");
}
