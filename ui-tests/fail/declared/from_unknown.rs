sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("P")]
            Pawn,
            #[piece("+P", from = Soldier)]
            Tokin,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
