sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_beside_spelling {
        pub enum Kind { #[piece("S", first = "x")] Stone }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_clashes_with_spelling {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece(first = "k")]
            Knight,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, wall = "x")]
    pub mod character_clashes_with_wall {
        pub enum Kind { #[piece(first = "x", second = "o")] Stone }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_is_digit {
        pub enum Kind { #[piece(first = "1", second = "2")] Stone }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, wall = ".")]
    pub mod character_is_dot {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_not_ascii {
        pub enum Kind { #[piece(first = "●", second = "○")] Stone }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_of_both_players {
        pub enum Kind { #[piece(first = "x", second = "x")] Stone }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_of_first_player_in_second_attribute {
        pub enum Kind {
            #[piece(first = "x")]
            #[piece(first = "o")]
            Stone,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    mod character_of_second_differs {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            #[piece(second = "O", max = 1)]
            Stone,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_of_two_kinds {
        pub enum Kind {
            #[piece(first = "t", second = "T")]
            Soldier,
            #[piece(second = "T")]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen)]
    pub mod character_outside_plain {
        pub enum Kind { #[piece(first = "x", second = "o")] Stone }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod character_with_alias {
        pub enum Kind { #[piece(first = "x", alias = "Y")] Stone }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, empty = "-", wall = "-")]
    pub mod wall_clashes_with_empty {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen, wall = "+")]
    pub mod wall_clashes_with_spelling {
        pub enum Kind { #[piece("+P")] Tokin }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = sfen, wall = "*")]
    pub mod wall_in_sfen {
        pub enum Kind { #[piece("K")] King }
    }
}

fn main() {
    let _ = character_beside_spelling::Position::EMPTY;
    let _ = character_clashes_with_spelling::Position::EMPTY;
    let _ = character_clashes_with_wall::Position::EMPTY;
    let _ = character_is_digit::Position::EMPTY;
    let _ = character_is_dot::Position::EMPTY;
    let _ = character_not_ascii::Position::EMPTY;
    let _ = character_of_both_players::Position::EMPTY;
    let _ = character_of_first_player_in_second_attribute::Position::EMPTY;
    let _ = character_of_two_kinds::Position::EMPTY;
    let _ = character_outside_plain::Position::EMPTY;
    let _ = character_with_alias::Position::EMPTY;
    let _ = wall_clashes_with_empty::Position::EMPTY;
    let _ = wall_clashes_with_spelling::Position::EMPTY;
    let _ = wall_in_sfen::Position::EMPTY;
}
