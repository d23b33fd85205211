sashite::game! {
    #[game(shape = [2, 2, 2], styles = "T", bitboards)]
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
