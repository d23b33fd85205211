use sashite::sfen;

fn main() {
    let _ = sfen!("4k4/9/9/2P6/9/9/2P6/9/4K4 b - 1");
}
