sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod zone_empty {
        pub enum Kind { #[piece("K", on = "")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = sfen)]
    pub mod zone_not_in_cell {
        pub enum Kind { #[piece("K", on = "4d-1c")] King }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod zone_off_board {
        pub enum Kind { #[piece("K", on = "a1-e2")] King }
    }
}

fn main() {
    let _ = zone_empty::Position::EMPTY;
    let _ = zone_not_in_cell::Position::EMPTY;
    let _ = zone_off_board::Position::EMPTY;
}
