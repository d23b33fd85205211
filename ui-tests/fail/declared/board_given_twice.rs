sashite::game! {
    #[game(shape = [4, 4], widths = [3, 4, 3], styles = "T")]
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
