use sashite::feen;

fn main() {
    let _ = feen!("8/K0K6 / C/c");
}
