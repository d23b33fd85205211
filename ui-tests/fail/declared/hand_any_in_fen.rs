sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("S", hand = any)]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
