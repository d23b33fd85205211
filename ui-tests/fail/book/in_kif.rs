use sashite::include_sfen;

fn main() {
    let _ = include_sfen!(concat!(env!("UI_BOOKS"), "/game.kif"));
}
