sashite::game! {
    #[game(shape = [8], styles = "T", squares = ucci)]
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
