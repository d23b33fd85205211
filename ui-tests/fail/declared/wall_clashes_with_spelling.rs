sashite::game! {
    #[game(shape = [3, 3], notation = fen, wall = "+")]
    pub mod tiny {
        pub enum Kind {
            #[piece("+P")]
            Tokin,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
