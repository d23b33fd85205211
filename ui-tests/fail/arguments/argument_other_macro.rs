use sashite::snn;

fn main() {
    let _ = snn!(format!("CHESS"));
}
