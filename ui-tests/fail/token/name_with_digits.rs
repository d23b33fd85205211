use sashite::snn;

fn main() {
    let _ = snn!("CHESS960");
}
