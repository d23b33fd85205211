sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("P", hand)]
            Pawn,
        }
    }
}

fn main() {
    let _ = tiny::position!("4/p3/P3/4 w");
}
