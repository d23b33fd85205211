sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["x"])]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
