sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("T", max = 1)]
            #[piece("t", max = 2)]
            Warrior,
        }
    }
}

fn main() {
    let _ = tiny::position!("ttt1/4/4/T3 / T/t");
}
