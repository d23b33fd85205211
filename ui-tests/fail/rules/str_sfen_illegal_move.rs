use sashite::sfen_str;

fn main() {
    let _ = sfen_str!("startpos moves 7g7e");
}
