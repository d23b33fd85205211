use sashite::feen_str;

fn main() {
    let _ = feen_str!("4k3/8/8/7/8/8/8/4K3 / C/c");
}
