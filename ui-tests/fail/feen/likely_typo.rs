use sashite::{Placement, feen};

const SHORT_RANK: Placement = feen!("rnbqkbnr/ppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
const DOUBLED_SLASH: Placement = feen!("8/8/8//8/8/8/8/8");
const STARTPOS: Placement = feen!("startpos");

fn main() {}
