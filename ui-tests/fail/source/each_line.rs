#[sashite::check_fen]
const SUITE: &str = "\
4k3/8/8/8/8/8/8/4K2R w K - ;D1 15
4k3/8/8/8/8/8/8/4K2 w - - ;D1 15
4k3/8/8/8/8/8/8/4K2R w K - bm Qh8;";

fn main() {}
