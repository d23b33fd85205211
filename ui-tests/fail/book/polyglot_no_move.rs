static BOOK: sashite::Polyglot =
    sashite::include_polyglot!(concat!(env!("UI_BOOKS"), "/no_move.bin"));

fn main() {}
