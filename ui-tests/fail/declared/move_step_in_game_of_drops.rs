sashite::game! {
    #[game(shape = [8, 8], notation = plain, squares = from_top, moves = drops)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "X", second = "O")]
            Disc,
        }
    }
}

fn main() {
    let _ = tiny::moves!("f5d6");
}
