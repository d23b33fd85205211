use sashite::feen;

fn main() {
    let _ = feen!(
        "
        k . .
        . . K
        first style: C",
        diagram
    );
}
