sashite::game! {
    #[game(shape = [3, 3], notation = plain, start = "k2/3/K1K")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", max = 1)]
            King,
        }
    }
}

fn main() {
    let _ = (tiny::Position::START, tiny::position!("startpos"));
}
