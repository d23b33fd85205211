sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod style_not_declared {
        pub enum Kind { #[piece("B", style = "J")] Bear }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "t")]
    pub mod styles_in_lower_case {
        pub enum Kind { #[piece("K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4])]
    pub mod styles_missing {
        pub enum Kind { #[piece("K")] King }
    }
}

fn main() {
    let _ = style_not_declared::Position::EMPTY;
    let _ = styles_in_lower_case::Position::EMPTY;
    let _ = styles_missing::Position::EMPTY;
}
