sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("P")]
            Pawn,
        }
    }
}

fn main() {
    let _ = match tiny::piece!("K") {
        tiny::piece!("K") | tiny::piece!("k") => 0,
        tiny::piece!("P") => 1,
    };
}
