use sashite::feen;

fn main() {
    let _ = feen!("K1 2P/ S/s", strict);
}
