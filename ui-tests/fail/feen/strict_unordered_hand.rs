use sashite::feen;

fn main() {
    let _ = feen!("9 PBP/ S/s", strict);
}
