use sashite::sin;

fn main() {
    let _ = sin!("CHESS");
}
