static BOOK: sashite::Polyglot =
    sashite::include_polyglot!(concat!(env!("UI_BOOKS"), "/sound.bin"), chess960);

fn main() {}
