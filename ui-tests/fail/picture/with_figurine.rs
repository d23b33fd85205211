use sashite::feen;

fn main() {
    let _ = feen!(
        "
        ♚ . .
        . . K",
        diagram
    );
}
