sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "x", alias = "Y")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
