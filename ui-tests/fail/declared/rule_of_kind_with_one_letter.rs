sashite::game! {
    #[game(shape = [2, 2], styles = "T")]
    mod tiny {
        pub enum Kind {
            #[piece("S", on = "b1")]
            S,
        }
    }
}

fn main() {
    let _ = tiny::position!("S1/2 / T/t");
}
