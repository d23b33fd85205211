sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves, bitboard)]
    pub mod tiny {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

fn main() {
    const LINE: [tiny::Move; 2] = tiny::moves!("a1 a1a3");
    let is_drop = matches!(tiny::mv!("a1"), tiny::Move::Drop { .. } | tiny::mv!("0000"));
    println!("{} {is_drop} {}", LINE[0], tiny::Move::Pass);
}
