use sashite::usi;

const SQUARE: &str = "7g";

fn main() {
    let _ = usi!(SQUARE);
}
