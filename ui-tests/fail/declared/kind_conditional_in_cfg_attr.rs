sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod tiny {
        pub enum Kind {
            #[cfg_attr(unix, cfg(test))]
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::Position::EMPTY;
}
