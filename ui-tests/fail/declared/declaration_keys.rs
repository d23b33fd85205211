sashite::game! {
    pub mod attribute_missing {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod attribute_without_parentheses {
        pub enum Kind { #[piece = "K"] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod key_not_for_second_player {
        pub enum Kind {
            #[piece("K")]
            #[piece("k", total = 1)]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen, counters(passes))]
    pub mod key_only_in_plain {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod key_repeated {
        pub enum Kind { #[piece("K", max = 1, max = 2)] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    #[game(shape = [3, 3])]
    pub mod key_repeated_in_another_attribute {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(size = [4, 4], styles = "T")]
    pub mod key_unknown {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod key_without_comma {
        pub enum Kind { #[piece("K", min = 1 max = 1)] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves = jumps)]
    pub mod moves_unknown_value {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves =)]
    pub mod moves_without_value {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = pgn)]
    pub mod notation_unknown {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [2, 2], styles = "WJ", serde)]
    pub mod serde_with_shared_spelling {
        pub enum Kind {
            #[piece("B", style = "W")]
            Bishop,
            #[piece("B", style = "J")]
            Bear,
        }
    }
}

fn main() {
    let _ = attribute_missing::Position::EMPTY;
    let _ = attribute_without_parentheses::Position::EMPTY;
    let _ = key_not_for_second_player::Position::EMPTY;
    let _ = key_only_in_plain::Position::EMPTY;
    let _ = key_repeated::Position::EMPTY;
    let _ = key_repeated_in_another_attribute::Position::EMPTY;
    let _ = key_unknown::Position::EMPTY;
    let _ = key_without_comma::Position::EMPTY;
    let _ = moves_unknown_value::Position::EMPTY;
    let _ = moves_without_value::Position::EMPTY;
    let _ = notation_unknown::Position::EMPTY;
    let _ = serde_with_shared_spelling::Position::EMPTY;
}
