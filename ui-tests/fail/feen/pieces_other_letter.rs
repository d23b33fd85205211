use sashite::feen;

fn main() {
    let _ = feen!("4k3/4J3", pieces = "KQRBNP");
}
