sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", on = "a1-e2")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
