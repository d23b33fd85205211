use sashite::feen_str;

fn main() {
    let _ = feen_str!("s t a r t p o s", diagram);
}
