use sashite::sfen;

fn main() {
    let _ = sfen!("startpos moves 7g7f 3c3d 8h2b+ 3a2b B*3d");
}
