sashite::game! {
    #[game(shape = [2, 2], styles = "WJ", serde)]
    pub mod tiny {
        pub enum Kind {
            #[piece("B", style = "W")]
            Bishop,
            #[piece("B", style = "J")]
            Bear,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
