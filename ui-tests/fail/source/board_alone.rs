#[sashite::check_fen]
const BOARDS: [&str; 2] = ["4k3/8/8/8/8/8/8/P3K3", "4k3/8/8/8/8/8/8/4K4"];

fn main() {}
