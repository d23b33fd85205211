sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = sfen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("P", per_file = 1)]
            Pawn,
        }
    }
}

fn main() {
    let _ = tiny::position!("4/1P2/4/1P2 b - 1");
}
