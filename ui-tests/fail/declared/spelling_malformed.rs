sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("P+")]
            Tokin,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
