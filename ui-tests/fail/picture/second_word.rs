use sashite::fen;

fn main() {
    let _ = fen!(
        "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h
        move number: 1 moves Rh8",
        diagram
    );
}
