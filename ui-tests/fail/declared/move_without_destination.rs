sashite::game! {
    #[game(shape = [3, 3], notation = fen, moves)]
    pub mod tiny {
        pub enum Kind {
            #[piece("P", hand)]
            Pawn,
            #[piece("K")]
            King,
            #[piece("Q", from = Pawn)]
            Queen,
        }
    }
}

fn main() {
    let _ = tiny::mv!("b2");
}
