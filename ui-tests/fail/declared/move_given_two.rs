sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["x", "o"], wall = "-")]
    #[game(counters(halfmove_clock, move_number = 1), start = "x2/3/2o", moves)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::mv!("b2 a3a1");
}
