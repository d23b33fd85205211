use sashite::usi;

fn main() {
    let _ = usi!("7g7f");
}
