sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "1", second = "2")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
