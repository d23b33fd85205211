sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(score = -1))]
    pub mod counter_default_negative {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters("passes"))]
    pub mod counter_in_quotes {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(first_hand))]
    pub mod counter_named_as_hand {
        pub enum Kind { #[piece("K", hand)] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(turn))]
    pub mod counter_named_as_method {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(Turn))]
    pub mod counter_named_as_turn {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(passes, passes))]
    pub mod counter_repeated {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters(a, b, c, d, e))]
    pub mod counters_too_many {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters = [passes])]
    pub mod counters_with_equals {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, counters)]
    pub mod counters_without_list {
        pub enum Kind { #[piece("K")] King }
    }
}

fn main() {
    let _ = counter_default_negative::Position::EMPTY;
    let _ = counter_in_quotes::Position::EMPTY;
    let _ = counter_named_as_hand::Position::EMPTY;
    let _ = counter_named_as_method::Position::EMPTY;
    let _ = counter_named_as_turn::Position::EMPTY;
    let _ = counter_repeated::Position::EMPTY;
    let _ = counters_too_many::Position::EMPTY;
    let _ = counters_with_equals::Position::EMPTY;
    let _ = counters_without_list::Position::EMPTY;
}
