use sashite::{Actor, gan};

fn is_king(actor: Actor) -> bool {
    matches!(actor, gan!("CHESS:K") | gan!("chess:K"))
}

fn main() {}
