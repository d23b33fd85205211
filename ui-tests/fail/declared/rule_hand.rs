sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("P", hand)]
            Pawn,
        }
    }
}

fn main() {
    let _ = tiny::position!("k3/4/4/4[PK] w");
}
