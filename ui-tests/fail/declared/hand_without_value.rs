sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", hand =)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
