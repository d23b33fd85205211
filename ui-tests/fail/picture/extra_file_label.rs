use sashite::feen;

fn main() {
    let _ = feen!(
        "
        2  k . .
        1  . . K
           a b c d",
        diagram
    );
}
