static BOOK: sashite::Book<sashite::Fen> =
    sashite::include_fen!(concat!(env!("UI_BOOKS"), "/illegal_sm.epd"));

fn main() {}
