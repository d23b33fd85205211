sashite::game! {
    #[game(widths = [8], styles = "T")]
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
