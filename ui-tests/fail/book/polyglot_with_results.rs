static BOOK: sashite::Polyglot =
    sashite::include_polyglot!(concat!(env!("UI_BOOKS"), "/one_game.pgn"), plies, results);

fn main() {}
