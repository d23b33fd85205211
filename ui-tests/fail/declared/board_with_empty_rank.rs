sashite::game! {
    #[game(widths = [3, 0, 3], styles = "T")]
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
