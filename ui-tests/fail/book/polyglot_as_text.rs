static BOOK: sashite::Book<sashite::Fen> =
    sashite::include_fen!(concat!(env!("UI_BOOKS"), "/sound.bin"));

fn main() {}
