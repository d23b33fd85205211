sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("A")]
            Advisor,
        }
    }
}

fn main() {
    let _ = tiny::position!("k3/4/4/K+A2 / T/t");
}
