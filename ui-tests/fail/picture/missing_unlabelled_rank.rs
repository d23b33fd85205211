use sashite::fen;

fn main() {
    let _ = fen!(
        "
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . K . . R",
        diagram
    );
}
