sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::include_book!(concat!(env!("UI_BOOKS"), "/game_second_king.epd"));
}
