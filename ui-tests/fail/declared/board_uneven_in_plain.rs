sashite::game! {
    #[game(widths = [2, 3, 2], notation = plain)]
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
