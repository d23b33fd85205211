sashite::game! {
    #[game(shape = [2, 3], notation = plain, turn = ["x", "o"])]
    mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::include_book!(concat!(env!("UI_BOOKS"), "/game_bad_move.epd"), moves = "bm");
}
