use sashite::usi;

fn main() {
    let _ = usi!("g7");
}
