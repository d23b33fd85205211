sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("A")]
            ALL,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
