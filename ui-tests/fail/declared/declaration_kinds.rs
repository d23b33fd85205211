sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod enum_empty {
        pub enum Kind {}
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen, moves)]
    pub mod enum_named_move {
        pub enum Move { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod enum_named_piece {
        pub enum Piece { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod kind_conditional {
        pub enum Kind {
            #[cfg(test)]
            #[piece("K")]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod kind_conditional_in_cfg_attr {
        pub enum Kind {
            #[cfg_attr(unix, cfg(test))]
            #[piece("K")]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod kind_named_all {
        pub enum Kind { #[piece("A")] ALL }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod kind_repeated {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("Q")]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod kind_with_fields {
        pub enum Kind {
            #[piece("P")]
            Pawn { moved: bool },
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod kind_with_three_attributes {
        pub enum Kind {
            #[piece("K")]
            #[piece("k")]
            #[piece("k")]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod kind_with_value {
        pub enum Kind {
            #[piece("K")]
            King = 1,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod kind_without_attribute {
        pub enum Kind {
            #[piece("K")]
            King,
            Queen,
        }
    }
}

fn main() {
    let _ = enum_empty::Position::EMPTY;
    let _ = enum_named_move::Position::EMPTY;
    let _ = enum_named_piece::Position::EMPTY;
    let _ = kind_conditional::Position::EMPTY;
    let _ = kind_conditional_in_cfg_attr::Position::EMPTY;
    let _ = kind_named_all::Position::EMPTY;
    let _ = kind_repeated::Position::EMPTY;
    let _ = kind_with_fields::Position::EMPTY;
    let _ = kind_with_three_attributes::Position::EMPTY;
    let _ = kind_with_value::Position::EMPTY;
    let _ = kind_without_attribute::Position::EMPTY;
}
