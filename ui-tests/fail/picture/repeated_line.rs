use sashite::feen;

fn main() {
    let _ = feen!(
        "
        k . .
        . . K
        turn: first
        turn: second",
        diagram
    );
}
