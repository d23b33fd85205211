use sashite::feen;

fn main() {
    let _ = feen!("4k3/8/8/8/8/8/8/4K3 / C/c", legal);
}
