sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod spelling_in_lower_case {
        pub enum Kind { #[piece("k")] King }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod spelling_in_lower_case_in_plain {
        pub enum Kind { #[piece("x")] Stone }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod spelling_is_its_own_alias {
        pub enum Kind { #[piece("K", alias = "K")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "WJ")]
    pub mod spelling_like_borrowed_kind {
        pub enum Kind {
            #[piece("B", style = "J")]
            Bear,
            #[piece("B'")]
            Boar,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod spelling_malformed {
        pub enum Kind { #[piece("P+")] Tokin }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod spelling_missing {
        pub enum Kind { #[piece(max = 1)] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod spelling_not_in_fen {
        pub enum Kind { #[piece("K^")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod spelling_of_second_player {
        pub enum Kind {
            #[piece("K")]
            #[piece("t", max = 0)]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod spelling_only_in_fen {
        pub enum Kind { #[piece("Q~")] PromotedQueen }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod spelling_repeated {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("N", alias = "K")]
            Knight,
        }
    }
}

fn main() {
    let _ = spelling_in_lower_case::Position::EMPTY;
    let _ = spelling_in_lower_case_in_plain::Position::EMPTY;
    let _ = spelling_is_its_own_alias::Position::EMPTY;
    let _ = spelling_like_borrowed_kind::Position::EMPTY;
    let _ = spelling_malformed::Position::EMPTY;
    let _ = spelling_missing::Position::EMPTY;
    let _ = spelling_not_in_fen::Position::EMPTY;
    let _ = spelling_of_second_player::Position::EMPTY;
    let _ = spelling_only_in_fen::Position::EMPTY;
    let _ = spelling_repeated::Position::EMPTY;
}
