use sashite::feen;

fn main() {
    let _ = feen!(
        "
        X |   |
        o |   |",
        diagram
    );
}
