sashite::game! {
    #[game(shape = [26, 26], notation = plain, squares = gtp)]
    pub mod squares_gtp_too_wide {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [8], styles = "T", squares = ucci)]
    pub mod squares_on_a_line {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen, squares = uci)]
    pub mod squares_unknown {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(widths = [2, 3, 2], styles = "T", squares = usi)]
    pub mod squares_usi_on_uneven_board {
        pub enum Kind { #[piece("K")] King }
    }
}

fn main() {
    let _ = squares_gtp_too_wide::Position::EMPTY;
    let _ = squares_on_a_line::Position::EMPTY;
    let _ = squares_unknown::Position::EMPTY;
    let _ = squares_usi_on_uneven_board::Position::EMPTY;
}
