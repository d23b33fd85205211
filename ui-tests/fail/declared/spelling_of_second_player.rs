sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            #[piece("t", max = 0)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
