static BOOK: sashite::Polyglot =
    sashite::include_polyglot!(concat!(env!("UI_BOOKS"), "/sound.bin"), plies = 20);

fn main() {}
