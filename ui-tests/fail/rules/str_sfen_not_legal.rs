use sashite::sfen_str;

fn main() {
    let _ = sfen_str!("4k4/9/9/2P6/9/9/2P6/9/4K4 b - 1");
}
