use sashite::feen_str;

fn main() {
    let _ = feen_str!("k2/2K / C/c", shape = [3, 3]);
}
