sashite::game! {
    #[game(shape = [4, 4], styles = "WJ")]
    pub mod tiny {
        pub enum Kind {
            #[piece("B", style = "J")]
            Bear,
            #[piece("B'")]
            Boar,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
