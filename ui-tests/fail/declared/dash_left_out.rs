sashite::game! {
    #[game(shape = [3, 3], notation = fen)]
    pub mod hexapawn {
        pub enum Kind {
            #[piece("P", max = 3)]
            Pawn,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen, start = "ppp/3/PPP w - 0 1")]
    pub mod with_start {
        pub enum Kind {
            #[piece("P", max = 3)]
            Pawn,
        }
    }
}

fn main() {
    let _ = hexapawn::position!("ppp/3/PPP w - 5 10");
    let _ = hexapawn::position_str!("ppp/3/PPP w - 5 10", partial);
}
