use sashite::include_fen;

fn main() {
    let _ = include_fen!(concat!(env!("SASHITE_NO_SUCH_VARIABLE"), "/book.epd"));
}
