sashite::game! {
    #[game(widths = [1, 2, 3], styles = "T", rotated)]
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
