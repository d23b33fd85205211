sashite::game! {
    #[game(shape = [3, 3], styles = "WJ")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", style = "W", min = 2, total = 1)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
