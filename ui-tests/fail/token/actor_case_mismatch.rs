use sashite::gan;

fn main() {
    let _ = gan!("CHESS:k");
}
