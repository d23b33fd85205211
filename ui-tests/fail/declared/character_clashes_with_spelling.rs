sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece(first = "k")]
            Knight,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
