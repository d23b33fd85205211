static BOOK: sashite::Polyglot =
    sashite::include_polyglot!(concat!(env!("UI_BOOKS"), "/impossible_move.bin"));

fn main() {}
