sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", max = -1)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
