sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "t", second = "T")]
            Soldier,
            #[piece(second = "T")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
