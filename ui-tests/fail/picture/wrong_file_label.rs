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
           h g f e d c b a",
        diagram
    );
}
