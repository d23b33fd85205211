sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", max = 1)]
            King,
        }
    }
}

fn main() {
    let _ = tiny::position_str!("4/4/4/KK2 / T/t", partial);
}
