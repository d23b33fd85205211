sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod other {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _: tiny::Position = other::position!("k3/4/4/K3 / T/t");
}
