use sashite::include_sfen;

fn main() {
    let _ = include_sfen!(concat!(env!("UI_BOOKS"), "/one_move.db"), plies = 20);
}
