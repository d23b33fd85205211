sashite::game! {
    #[game(shape = [3, 3], notation = plain, start = "X2/3/2O", moves)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "X", second = "O")]
            Disc,
        }
    }
}

fn main() {
    let _ = tiny::position_str!("startpos moves b2 d1", verbatim);
}
