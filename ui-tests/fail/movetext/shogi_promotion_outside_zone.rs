use sashite::sfen;

fn main() {
    let _ = sfen!("startpos moves 7g7f+");
}
