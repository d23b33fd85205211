sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", min = 1, total = 1)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
