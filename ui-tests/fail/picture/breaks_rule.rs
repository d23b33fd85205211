use sashite::fen;

fn main() {
    let _ = fen!(
        "
        8  . . . . k . . R
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h",
        diagram
    );
}
