sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = tiny::position!("k3/4/4/K3 w moves a1a2");
}
