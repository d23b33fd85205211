#[sashite::check_fen]
fn depth() -> u32 {
    let unused = "4k3/8/8/8/8/8/8/4K3 w - - 0 l";
    "three"
}

#[sashite::check_fen(legl)]
const DEPTH: u32 = "startpos";

fn main() {}
