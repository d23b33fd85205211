use sashite::snn;

fn main() {
    let _ = snn!(b"CHESS");
}
