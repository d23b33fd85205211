use sashite::feen;

fn main() {
    let _ = feen!("9 1048576PB/ S/s");
}
