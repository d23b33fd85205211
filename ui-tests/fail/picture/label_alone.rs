use sashite::feen;

fn main() {
    let _ = feen!(
        "
        3  k . .
        2
        1  . . K",
        diagram
    );
}
