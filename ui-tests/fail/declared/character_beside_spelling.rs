sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod tiny {
        pub enum Kind {
            #[piece("S", first = "x")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
