#![deny(warnings)]

use sashite::{Placement, feen, include_feen};

const MEANT: Placement = feen!("8/8/8/7", irregular);

fn main() {
    assert_eq!(MEANT.to_string(), "8/8/8/7");
    assert_eq!(include_feen!(concat!(env!("UI_BOOKS"), "/typos.feen"), irregular).len(), 3);
}
