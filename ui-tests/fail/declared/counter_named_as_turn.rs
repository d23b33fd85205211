sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(Turn))]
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
