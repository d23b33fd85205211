use sashite::feen;

fn main() {
    let _ = feen!("4k3/8/8/8/8/8/4P3/4K2R w K - 0 1");
}
