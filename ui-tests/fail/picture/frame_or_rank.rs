use sashite::feen;

fn main() {
    let _ = feen!(
        "
        +---+---+---+
        | k | . | . |
        |   |   |   |
        | . | . | K |
        +---+---+---+",
        diagram
    );
}
