sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(passes, passes))]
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
