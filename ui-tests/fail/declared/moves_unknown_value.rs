sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves = jumps)]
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
