sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            #[piece(second = "O", max = 1)]
            Stone,
        }
    }
}

fn main() {}
