sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("K", on = "b1-c2")]
            General,
        }
    }
}

fn main() {
    let _ = tiny::position!("4/4/1k2/1K2 / T/t");
}
