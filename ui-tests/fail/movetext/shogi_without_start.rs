use sashite::sfen;

fn main() {
    let _ = sfen!("7g7f 3c3e");
}
