use sashite::epin;

fn main() {
    let _ = epin!("P+");
}
