#[sashite::check_fen]
const SHOGI: &str = "4k4/9/4P4/9/9/9/9/9/9 b G 1";

fn main() {}
