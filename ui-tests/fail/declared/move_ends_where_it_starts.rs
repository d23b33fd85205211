sashite::game! {
    #[game(shape = [3, 3], notation = fen, moves)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::mv!("a1a1");
}
