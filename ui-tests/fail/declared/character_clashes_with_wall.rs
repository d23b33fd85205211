sashite::game! {
    #[game(shape = [3, 3], notation = plain, wall = "x")]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
