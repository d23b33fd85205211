use sashite::feen;

fn main() {
    let _ = feen!("9/9 2P S/s");
}
