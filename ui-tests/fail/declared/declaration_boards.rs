sashite::game! {
    #[game(shape = [19, 19], notation = plain, bitboards)]
    pub mod bitboards_too_large {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [2, 2, 2], styles = "T", bitboards)]
    pub mod bitboards_with_layers {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], widths = [3, 4, 3], styles = "T")]
    pub mod board_given_twice {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(styles = "T")]
    pub mod board_missing {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [64, 65], styles = "T")]
    pub mod board_too_large {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [27, 4], styles = "T", notation = sfen)]
    pub mod board_too_tall_for_sfen {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [2, 257], styles = "T")]
    pub mod board_too_wide {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(widths = [3, 4, 3], styles = "T", notation = fen)]
    pub mod board_uneven_in_fen {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(widths = [2, 3, 2], notation = plain)]
    pub mod board_uneven_in_plain {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(widths = [3, 0, 3], styles = "T")]
    pub mod board_with_empty_rank {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [2, 2, 2, 2], styles = "T")]
    pub mod board_with_four_dimensions {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(widths = [8], styles = "T")]
    pub mod board_with_one_width {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [1, 8], styles = "T")]
    pub mod board_with_outer_size_of_one {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(widths = [1, 2, 3], styles = "T", rotated)]
    pub mod rotated_on_lopsided_board {
        pub enum Kind { #[piece("K")] King }
    }
}

fn main() {
    let _ = bitboards_too_large::Position::EMPTY;
    let _ = bitboards_with_layers::Position::EMPTY;
    let _ = board_given_twice::Position::EMPTY;
    let _ = board_missing::Position::EMPTY;
    let _ = board_too_large::Position::EMPTY;
    let _ = board_too_tall_for_sfen::Position::EMPTY;
    let _ = board_too_wide::Position::EMPTY;
    let _ = board_uneven_in_fen::Position::EMPTY;
    let _ = board_uneven_in_plain::Position::EMPTY;
    let _ = board_with_empty_rank::Position::EMPTY;
    let _ = board_with_four_dimensions::Position::EMPTY;
    let _ = board_with_one_width::Position::EMPTY;
    let _ = board_with_outer_size_of_one::Position::EMPTY;
    let _ = rotated_on_lopsided_board::Position::EMPTY;
}
