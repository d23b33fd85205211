sashite::game! {
    #[game(shape = [4, 4], styles = "WJ")]
    pub mod tiny {
        pub enum Kind {
            #[piece("L", style = "J")]
            Lance,
        }
    }
}

fn main() {
    let _ = tiny::position!("l3/4/4/L3 / W/j");
}
