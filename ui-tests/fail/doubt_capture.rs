// Denied only so that this case fails: it is a warning by default.
#![deny(deprecated)]

use sashite::fen;

fn main() {
    let _ = fen!("1. e4 e5 2. Nxf3");
}
