use sashite::feen;

fn main() {
    let _ = feen!(
        "
        turn: first
        k . .
        . . K",
        diagram
    );
}
