sashite::game! {
    #[game(shape = [3, 3], notation = fen, squares = ucci)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", on = "a1-c3")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
