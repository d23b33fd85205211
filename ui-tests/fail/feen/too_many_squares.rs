use sashite::feen;

fn main() {
    let _ = feen!("4294967304");
}
