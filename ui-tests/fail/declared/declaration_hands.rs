sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod hand_any_in_fen {
        pub enum Kind { #[piece("S", hand = any)] Stone }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod hand_unknown_value {
        pub enum Kind { #[piece("P", hand = true)] Pawn }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    pub mod hand_without_value {
        pub enum Kind { #[piece("K", hand =)] King }
    }
}

fn main() {
    let _ = hand_any_in_fen::Position::EMPTY;
    let _ = hand_unknown_value::Position::EMPTY;
    let _ = hand_without_value::Position::EMPTY;
}
