sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod from_in_a_circle {
        pub enum Kind {
            #[piece("P", from = Tokin)]
            Pawn,
            #[piece("+P", from = Pawn)]
            Tokin,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod from_in_quotes {
        pub enum Kind {
            #[piece("P")]
            Pawn,
            #[piece("+P", from = "Pawn")]
            Tokin,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod from_unknown {
        pub enum Kind {
            #[piece("P")]
            Pawn,
            #[piece("+P", from = Soldier)]
            Tokin,
        }
    }
}

fn main() {
    let _ = from_in_a_circle::Position::EMPTY;
    let _ = from_in_quotes::Position::EMPTY;
    let _ = from_unknown::Position::EMPTY;
}
