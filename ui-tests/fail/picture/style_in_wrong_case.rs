use sashite::feen;

fn main() {
    let _ = feen!(
        "
        k . .
        . . K
        first style: c
        second style: C",
        diagram
    );
}
