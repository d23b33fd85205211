use sashite::fen;

fn main() {
    let _ = fen!(concat!(
        "1. e4 ",
        "(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4",
        "(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4",
        "(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4(d4",
    ));
}
