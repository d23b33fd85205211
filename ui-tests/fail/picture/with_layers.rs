use sashite::feen;

fn main() {
    let _ = feen!(
        "
        layer A
        k . .
        . . K
        layer B
        k . .
        . . K",
        diagram
    );
}
