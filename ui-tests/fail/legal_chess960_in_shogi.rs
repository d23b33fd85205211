use sashite::sfen;

fn main() {
    let _ = sfen!("startpos", legal, chess960);
}
