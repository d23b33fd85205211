sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("B", style = "J")]
            Bear,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
