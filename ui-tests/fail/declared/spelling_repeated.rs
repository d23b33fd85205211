sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("N", alias = "K")]
            Knight,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
