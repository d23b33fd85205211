sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves =)]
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
