sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["x", "o"], wall = "-")]
    #[game(counters(halfmove_clock, move_number = 1), start = "x2/3/2o", moves)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o", max = 1)]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::position!("x-1/1-x/2o");
}
