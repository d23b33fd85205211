use sashite::include_fen;

fn main() {
    let _ = include_fen!(concat!(env!("UI_BOOKS"), "/one_game.pgn"), played = "Moves");
}
