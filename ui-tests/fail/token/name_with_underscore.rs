use sashite::snn;

fn main() {
    let _ = snn!("MINI_SHOGI");
}
