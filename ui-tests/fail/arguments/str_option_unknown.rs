use sashite::fen_str;

fn main() {
    let _ = fen_str!("startpos", irregular);
}
