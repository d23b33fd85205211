sashite::game! {
    #[game(shape = [26, 26], notation = plain, squares = gtp)]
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
