use sashite::gan;

fn main() {
    let _ = gan!("SHOGI+P");
}
