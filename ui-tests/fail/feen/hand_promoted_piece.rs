use sashite::feen;

fn main() {
    let _ = feen!("9 +P/ S/s", hand = "RBGSNLP");
}
