use sashite::feen;

fn main() {
    let _ = feen!("8/8/8/8/8/8/8", shape = [8, 8]);
}
