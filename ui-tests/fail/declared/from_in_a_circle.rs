sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("P", from = Tokin)]
            Pawn,
            #[piece("+P", from = Pawn)]
            Tokin,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
