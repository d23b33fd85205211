sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves = steps)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::mv!("K@b2");
}
