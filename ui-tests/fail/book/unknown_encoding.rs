use sashite::include_fen;

fn main() {
    let _ = include_fen!(concat!(env!("UI_BOOKS"), "/latin1.epd"), encoding = "latin-9000");
}
