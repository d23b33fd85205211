sashite::game! {
    #[game(shape = [19, 19], notation = plain, bitboards)]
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
