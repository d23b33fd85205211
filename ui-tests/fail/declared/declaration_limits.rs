sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod limit_not_a_number {
        pub enum Kind { #[piece("K", max = -1)] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod min_over_max {
        pub enum Kind { #[piece("K", min = 2, max = 1)] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod min_over_total {
        pub enum Kind { #[piece("K", min = 1, total = 1)] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], styles = "WJ")]
    pub mod min_over_total_in_one_style {
        pub enum Kind { #[piece("K", style = "W", min = 2, total = 1)] King }
    }
}

fn main() {
    let _ = limit_not_a_number::Position::EMPTY;
    let _ = min_over_max::Position::EMPTY;
    let _ = min_over_total::Position::EMPTY;
    let _ = min_over_total_in_one_style::Position::EMPTY;
}
