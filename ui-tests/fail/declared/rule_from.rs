sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("Q", max = 1, from = Pawn)]
            Queen,
            #[piece("P", max = 2)]
            Pawn,
        }
    }
}

fn main() {
    let _ = tiny::position!("4/4/PP2/Q2Q w");
}
