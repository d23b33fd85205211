use sashite::{Actor, Position, feen, gan};

const KING: &str = "CHESS:K";
const EMPTY: &str = "8/8 / C/c";

const ACTOR: Actor = gan!(KING);
const POSITION: Position = feen!(crate::EMPTY);

fn main() {}
