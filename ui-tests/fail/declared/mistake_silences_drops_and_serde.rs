sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves = drops, serde, bitboard)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "X", second = "O")]
            Disc,
        }
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
struct Turn(tiny::Square, tiny::Piece, tiny::Kind);

fn main() {
    let _ = match tiny::mv!("a1") {
        tiny::Move::Drop { to, .. } => Some(to),
        tiny::Move::Pass => None,
    };
}
