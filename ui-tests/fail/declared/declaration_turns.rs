sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["x"])]
    pub mod turn_with_one_word {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["moves", "waits"])]
    pub mod turn_word_moves {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["player 1", "player 2"])]
    pub mod turn_word_with_blank {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["x", "x"])]
    pub mod turn_words_equal {
        pub enum Kind { #[piece("K")] King }
    }
}

fn main() {
    let _ = turn_with_one_word::Position::EMPTY;
    let _ = turn_word_moves::Position::EMPTY;
    let _ = turn_word_with_blank::Position::EMPTY;
    let _ = turn_words_equal::Position::EMPTY;
}
