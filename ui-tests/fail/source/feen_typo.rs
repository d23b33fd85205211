#[sashite::check_feen]
const BOARD: &str = "4k3/8/7/8/8/8/8/4K3 / C/c";

fn main() {}
