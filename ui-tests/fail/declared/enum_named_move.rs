sashite::game! {
    #[game(shape = [3, 3], notation = fen, moves)]
    pub mod tiny {
        pub enum Move {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
