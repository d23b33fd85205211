sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("P", hand = true)]
            Pawn,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
