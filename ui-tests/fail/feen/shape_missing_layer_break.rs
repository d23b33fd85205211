use sashite::feen;

fn main() {
    let _ = feen!("3/3/3/3", shape = [2, 2, 3]);
}
