sashite::game! {
    #[game(shape = [2, 3], styles = "T")]
    mod tiny {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::position!(
        "
        k . .
        K . K",
        diagram
    );
    let _ = tiny::position!(
        "
        k . .
        . . K"
    );
}
